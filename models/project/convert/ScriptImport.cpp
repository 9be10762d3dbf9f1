#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/values/KeyCatalogue.h"
#include "project/convert/FlatSettings.h"
#include "project/convert/Import.h"
#include "yaml/Carrier.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

/// One `helm` or `az k8s-extension` command of a script, or flags without a command.
struct InstallCommand {
    bool isExtension = false;
    /// Whether it adds to what an earlier command has set.
    bool keepsValues = false;
    QString chart;
    QString release;
    QString version;
    QString kubernetesNamespace;
    std::vector<SetFlag> flags;
    Map settings;
    QStringList files;

    static std::optional<InstallCommand> of(const QStringList &words);

    [[nodiscard]] Result<Value> values() const
    {
        const Values set = Values::read({{}, flags, {}});
        if (!set.errors.empty())
            return failure(set.errors.front());
        return ExtensionSettings::toValues(settings).map([&](const Value &more) { return merged(set.user, more); });
    }

private:
    /// Takes one option with the words that follow it, and gives how many of them are its own.
    qsizetype take(const QString &option, const QStringList &words);
};

qsizetype InstallCommand::take(const QString &option, const QStringList &words)
{
    static const QStringList switches{"-i",
                                      "--install",
                                      "--create-namespace",
                                      "--wait",
                                      "--wait-for-jobs",
                                      "--atomic",
                                      "--debug",
                                      "--devel",
                                      "--dry-run",
                                      "--force",
                                      "--force-replace",
                                      "--force-conflicts",
                                      "--reuse-values",
                                      "--reset-values",
                                      "--reset-then-reuse-values",
                                      "--cleanup-on-fail",
                                      "--rollback-on-failure",
                                      "--dependency-update",
                                      "--skip-crds",
                                      "--no-hooks",
                                      "--take-ownership"};
    const bool namesFile = option == u"-f" || option == u"--values" || option.endsWith("-file");
    const bool listsSettings = option.startsWith("--config") && !namesFile;
    const QString word = words.value(0);
    if (const std::optional<SetFlag::Kind> kind = SetFlag::kindNamed(option))
        flags.push_back({*kind, word});
    else if (namesFile)
        files << option + u' ' + word;
    else if (option == u"--version")
        version = word;
    else if (option == u"--extension-type")
        chart = word;
    else if (option == u"--name" || option == u"-n")
        (isExtension ? release : kubernetesNamespace) = word;
    else if (option == u"--namespace" || option == u"--release-namespace")
        kubernetesNamespace = word;
    keepsValues = keepsValues || option.endsWith("reuse-values");
    for (const QString &setting : listsSettings ? words : QStringList())
        settings.set(setting.section(u'=', 0, 0), setting.section(u'=', 1));
    return listsSettings ? words.size() : switches.contains(option) ? 0 : std::min<qsizetype>(words.size(), 1);
}

std::optional<InstallCommand> InstallCommand::of(const QStringList &words)
{
    const qsizetype program = std::max(words.indexOf("helm"), words.indexOf("k8s-extension"));
    if (program < 0 && !words.first().startsWith("--"))
        return std::nullopt;
    InstallCommand command;
    command.isExtension = words.contains("k8s-extension");
    QStringList operands;
    for (qsizetype at = program + 1; at < words.size(); ++at) {
        if (!words[at].startsWith(u'-')) {
            operands << words[at];
            continue;
        }
        const bool hasValue = words[at].contains(u'=');
        QStringList following = hasValue ? QStringList{words[at].section(u'=', 1)} : QStringList();
        for (qsizetype next = at + 1; next < words.size() && !words[next].startsWith(u'-'); ++next)
            following << words[next];
        at += std::max<qsizetype>(command.take(words[at].section(u'=', 0, 0), following) - (hasValue ? 1 : 0), 0);
    }
    const QString verb = operands.value(0);
    if (program >= 0 && !QStringList{"install", "upgrade", "template", "create", "update"}.contains(verb))
        return std::nullopt;
    command.keepsValues = command.keepsValues || verb == u"update" || program < 0;
    if (!command.isExtension && program >= 0) {
        command.release = operands.value(1);
        command.chart = operands.value(operands.size() > 2 ? 2 : 1);
    }
    return command;
}

bool setsOperatorKeys(const Value &values)
{
    bool isKnown = false;
    walk(values, [&](const Path &path, const Value &value) {
        isKnown =
            isKnown || (!value.isMap() && path.size() > 1 && KeyCatalogue::of(Layout::Nested).owner(path) != nullptr);
        return !isKnown;
    });
    return isKnown || isWhollyFlat(values);
}

/// Those that name the operator or, if none does, those that set its keys.
std::vector<InstallCommand> operatorCommands(const std::vector<InstallCommand> &all)
{
    std::vector<InstallCommand> named;
    std::vector<InstallCommand> likely;
    for (const InstallCommand &command : all) {
        const Value values = command.values().value_or(Value());
        const bool isUpdate =
            command.keepsValues && std::ranges::count(named, command.release, &InstallCommand::release) > 0;
        if (isOperatorRelease(command.chart, command.release, values) || isUpdate)
            named.push_back(command);
        else if (setsOperatorKeys(values)
                 || (all.size() == 1 && (command.chart.startsWith(u'.') || !command.chart.contains(u'/'))))
            likely.push_back(command);
    }
    return named.empty() ? likely : named;
}

} // namespace

Result<Imported> valuesFromScript(const QList<QStringList> &commands)
{
    std::vector<InstallCommand> all;
    for (const QStringList &words : commands) {
        if (const std::optional<InstallCommand> command = InstallCommand::of(words))
            all.push_back(*command);
    }
    const std::vector<InstallCommand> own = operatorCommands(all);
    if (own.empty())
        return failure(
            "import", Tr::tr("No command here installs the Anyscale operator."),
            Tr::tr("Use the helm command for the chart anyscale-operator, or the az k8s-extension command."));
    Imported imported;
    Value values = Map();
    QStringList files;
    for (const InstallCommand &command : own) {
        const Result<Value> set = command.values();
        if (!set)
            return failure(set.error());
        if (!command.keepsValues && &command != &own.front())
            imported.notes << Tr::tr("A later command installs the operator anew, so only that one is taken.");
        values = command.keepsValues ? merged(values, *set) : *set;
        files = command.keepsValues ? files + command.files : command.files;
        if (const Result<ChartVersion> chart = ChartVersion::parse(command.version))
            imported.chart = *chart;
        if (!command.kubernetesNamespace.isEmpty() && names::dnsLabelProblem(command.kubernetesNamespace).isEmpty())
            imported.target.kubernetesNamespace = command.kubernetesNamespace;
    }
    if (!values.isSet())
        return failure("import", Tr::tr("The command sets no values."),
                       Tr::tr("Open the files that it names with -f instead."));
    for (const QString &file : std::as_const(files))
        imported.notes << Tr::tr("%1 was not read. Add that file below these values.").arg(file);
    if (const auto others = static_cast<int>(all.size() - own.size()); others > 0)
        imported.notes << Tr::tr("Left out: %n command(s) for other charts.", nullptr, others);
    imported.text = toYaml(values).toUtf8();
    if (own.back().isExtension)
        imported.setExtensionValues(values);
    imported.notes.removeDuplicates();
    return imported;
}

} // namespace pw
