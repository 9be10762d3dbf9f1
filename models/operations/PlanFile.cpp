#include "operations/PlanFile.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "project/Files.h"
#include "yaml/YamlWriter.h"

#include <QFileInfo>

namespace pw {
namespace {

constexpr std::array<std::pair<const char *, QString PlanFile::*>, 7> planTexts{
    {{"server", &PlanFile::server},
     {"clusterId", &PlanFile::clusterId},
     {"fingerprint", &PlanFile::fingerprint},
     {"driftDigest", &PlanFile::driftDigest},
     {"chartVersion", &PlanFile::chartVersion},
     {"chartDigest", &PlanFile::chartDigest},
     {"valuesDigest", &PlanFile::valuesDigest}}};

bool isSavedAsItIs(const ValuesSource &layer)
{
    return layer.name != u"-" && readText(layer.name).value_or(DecodedText()) == layer.text;
}

/// A flag may set a variable's value while its name, which makes it a secret, is set elsewhere.
bool setsMaskedValue(const SetFlag &flag, const Value &masked)
{
    bool isMasked = false;
    walk(Values::read({{}, {flag}, {}}).user, [&](const Path &path, const Value &value) {
        isMasked = isMasked || (value.isSet() && masked.at(path).string().contains(Redactor::mask));
        return !isMasked;
    });
    return isMasked;
}

Fingerprint fingerprintOf(const PlanFile &file, bool usesClusterId)
{
    const Premise environment{"environment", file.environment, Tr::tr("It was made for another environment.")};
    const Target &target = file.target;
    if (target.kind == Target::Kind::AksExtension)
        return {{environment,
                 {"state", file.fingerprint,
                  Tr::tr("The values or the extension are not those that the plan was made for.")}}};
    return {{environment,
             {"cluster", usesClusterId ? file.clusterId : file.server, Tr::tr("It was made for another cluster.")},
             {"release", List{target.kubernetesNamespace, target.release},
              Tr::tr("It was made for the release %1/%2.").arg(target.kubernetesNamespace, target.release)},
             {"revision", file.revision,
              Tr::tr("It was made for revision %1, and the release is now at revision %2.").arg(file.revision)},
             {"state", file.fingerprint, Tr::tr("The release or its ConfigMaps have changed since it was made.")},
             {"drift", file.driftDigest, Tr::tr("The release's objects have changed since it was made.")},
             {"chart", file.chartDigest, Tr::tr("The chart has changed since it was made.")},
             {"values", file.valuesDigest, Tr::tr("The values have changed since it was made.")}}};
}

} // namespace

PlanFile PlanFile::of(const Environment &planned, const Value &values, const Redactor &redactor)
{
    const ValuesInput &input = planned.values;
    PlanFile file{.environment = planned.name,
                  .isProtected = planned.isProtected,
                  .valuesDigest = digestOf(values),
                  .values = redactor.masked(values)};
    for (const ValuesSource &layer :
         std::ranges::all_of(input.layers, isSavedAsItIs) ? input.layers : std::vector<ValuesSource>())
        file.valuesFiles << QFileInfo(layer.name).absoluteFilePath();
    std::ranges::copy_if(input.flags, std::back_inserter(file.flags), [&](const SetFlag &flag) {
        return !redactor.findsSecretIn(flag) && !setsMaskedValue(flag, file.values);
    });
    return file;
}

Result<PlanFile> PlanFile::read(const QString &path)
{
    const Result<Value> document = readDocument(path);
    if (!document)
        return failure("cannot-open", document.error().message, document.error().hint, document.error().origin);
    const Value &root = *document;
    if (root["planFormat"].number() > formatVersion)
        return failure("cannot-open", Tr::tr("The file has a format that is newer than this Podwright."),
                       Tr::tr("Update Podwright."));
    const Result<Target> target = Target::from(root["target"]);
    if (root["planFormat"] != formatVersion || !target || !root["values"].isMap())
        return failure("cannot-open", Tr::tr("%1 is not a plan file.").arg(path),
                       Tr::tr("podwright-cli plan --out FILE makes one."));
    PlanFile file{.environment = root["environment"].display(),
                  .isProtected = root["protected"].toBool(),
                  .target = *target,
                  .revision = static_cast<int>(root["revision"].number()),
                  .values = root["values"],
                  .valuesFiles = stringsOf(root["valuesFiles"])};
    for (const auto &[key, member] : planTexts)
        file.*member = root[key].display();
    for (const Value &flag : root["flags"].list()) {
        if (const std::optional<SetFlag::Kind> kind = SetFlag::kindNamed(flag.item(0).string()))
            file.flags.push_back({*kind, flag.item(1).display()});
    }
    return file;
}

Result<void> PlanFile::write(const QString &path) const
{
    Map root{{"planFormat", formatVersion}, {"target", target.toValue()}, {"revision", revision}};
    for (const auto &[key, member] : planTexts)
        root.set(key, this->*member);
    root.set("driftDigest", Value(driftDigest).ifSet());
    if (!environment.isEmpty()) {
        root.set("environment", environment);
        root.set("protected", isProtected);
    }
    List written;
    for (const SetFlag &flag : flags)
        written.emplace_back(List{flag.name(), flag.text});
    root.set("valuesFiles", Value::listOf(valuesFiles));
    root.set("flags", written);
    root.set("values", values);
    return writePrivateBytes(path, toJson(root, JsonLayout::Indented).toUtf8() + '\n');
}

Result<ValuesInput> PlanFile::recallValues() const
{
    ValuesInput input{{}, flags, {}};
    if (valuesFiles.isEmpty()
        || !std::ranges::all_of(valuesFiles, [](const QString &file) { return QFileInfo::exists(file); })) {
        input.layers.push_back({"plan", {toYaml(values).toUtf8()}, {}});
    } else {
        for (const QString &file : valuesFiles) {
            const Result<ValuesSource> layer = readLayer(file);
            if (!layer)
                return failure(layer.error());
            input.layers.push_back(*layer);
        }
    }
    const Value recalled = Values::read(input).user;
    const bool lacksSecrets =
        digestOf(values) != valuesDigest && digestOf(recalled) != valuesDigest
        && (input.layers.front().name == u"plan" || Redactor::of(recalled).masked(recalled) == recalled);
    if (lacksSecrets)
        return failure("stale-plan", Tr::tr("The planned values hold secrets, which a plan file does not store."),
                       Tr::tr("Give the same -f and --set again."));
    return input;
}

Result<void> PlanFile::checkMatches(const PlanFile &now) const
{
    const bool usesClusterId = !clusterId.isEmpty() && !now.clusterId.isEmpty();
    Map states = fingerprintOf(now, usesClusterId).states();
    // A plan from before the project had environments is bound by its cluster and its values alone.
    if (environment.isEmpty())
        states.set("environment", environment);
    if (driftDigest.isEmpty())
        states.remove("drift");
    return fingerprintOf(*this, usesClusterId).check(states);
}

} // namespace pw
