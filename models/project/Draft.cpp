#include "project/Draft.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "chart/values/ChartSecrets.h"
#include "chart/values/Credentials.h"
#include "chart/values/Redactor.h"
#include "project/Files.h"
#include "project/ProjectFile.h"
#include "project/ProjectWriter.h"

#include <QCryptographicHash>
#include <QDir>

namespace pw {
namespace {

/// The check for placeholders points the user to it.
constexpr const char *lostSecret = "<your-secret-again>";

QByteArray secretMark(qsizetype index)
{
    return "<secret-on-disk-" + QByteArray::number(index) + '>';
}

QString indexFile(const QString &folder)
{
    return folder + "/draft.json";
}

std::vector<ProjectSection *> sectionsOf(Project &project)
{
    std::vector<ProjectSection *> sections{&project.shared};
    for (ProjectSection &section : project.sections)
        sections.push_back(&section);
    return sections;
}

/// The secrets in the layers' files, in order.
struct SecretsOnDisk {
    SecretsOnDisk(const std::vector<ValuesSource> &layers, const QHash<QString, DecodedText> &onDisk,
                  decltype(&Redactor::secretRanges) rangesIn = &Redactor::secretRanges)
    {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const ValuesSource &layer : layers) {
            const QByteArray text = onDisk.value(layer.name).utf8;
            int end = 0;
            for (const auto &range : rangesIn(text)) {
                hash.addData(text.mid(end, range.first - end) + '\0');
                secrets << text.mid(range.first, range.second - range.first);
                end = range.second;
            }
            hash.addData(text.mid(end));
        }
        fingerprint = hash.result().toHex();
    }

    [[nodiscard]] QByteArray takenFrom(QByteArray text, const Redactor &redactor) const
    {
        const std::vector<std::pair<int, int>> ranges = Redactor::secretRanges(text);
        for (auto range = ranges.rbegin(); range != ranges.rend(); ++range) {
            const int size = range->second - range->first;
            const qsizetype index = secrets.indexOf(text.mid(range->first, size));
            text.replace(range->first, size, index < 0 ? QByteArray(lostSecret) : secretMark(index));
        }
        // Copies of a secret under another key, or in a comment.
        for (qsizetype index = 0; index < secrets.size(); ++index) {
            if (const QString secret = secrets[index]; isWorthSearching(secret) || redactor.masked(secret) != secret)
                text.replace(secrets[index], secretMark(index));
        }
        const QString plain = QString::fromUtf8(text);
        QString masked = redactor.masked(plain);
        return masked == plain ? text : masked.replace(Redactor::mask.toString(), lostSecret).toUtf8();
    }

    QByteArrayList secrets;
    /// Of all the text around the secrets. While it stays the same, so does their order.
    QString fingerprint;
};

} // namespace

Result<void> Draft::write(const QString &folder) const
{
    const SecretsOnDisk known(project.sources, onDisk);
    Redactor redactor = Redactor::of(QStringList());
    for (const Environment &each : project.environments())
        redactor = redactor.with(Redactor(Values::read(each.values)));
    List layers;
    for (const ValuesSource &layer : project.sources) {
        const bool isSaved = QDir::isAbsolutePath(layer.name) && onDisk.value(layer.name) == layer.text;
        const QByteArray text = isSaved ? QByteArray() : known.takenFrom(layer.text.utf8, redactor);
        // As Latin-1, any bytes come back the same.
        layers.emplace_back(Map{{"name", layer.name},
                                {"encoding", static_cast<int>(layer.text.encoding)},
                                {"text", isSaved ? Value() : Value(QString::fromLatin1(text))}});
    }
    // The index lists the files, since one that is in no folder yet has no path for a project file.
    Project settings = project;
    settings.workloads.clear();
    List files;
    bool losesFlags = false;
    for (ProjectSection *section : sectionsOf(settings)) {
        files.push_back(Value::listOf(std::exchange(section->files, {})));
        const auto holdsSecret = [&](const SetFlag &flag) { return redactor.findsSecretIn(flag); };
        losesFlags = std::erase_if(section->flags, holdsSecret) > 0 || losesFlags;
    }
    const Map index{{"title", title},
                    {"project", projectPath},
                    {"layers", layers},
                    {"files", files},
                    {"workloads", Value::listOf(project.workloads)},
                    {"workloadFiles", Value::listOf(project.workloadFiles)},
                    {"environment", environment},
                    {"fingerprint", known.fingerprint},
                    {"losesFlags", losesFlags},
                    {"countsVariables", true},
                    {"secretsOnDisk", static_cast<int>(known.secrets.size())}};
    return writeProject(settings, folder + "/podwright.yaml").and_then([&] {
        return writeBytes(indexFile(folder), toJson(index).toUtf8());
    });
}

QString Draft::titleIn(const QString &folder)
{
    return readDocument(indexFile(folder)).value_or(Value())["title"].string();
}

Result<Draft> Draft::read(const QString &folder)
{
    const Result<Value> index = readDocument(indexFile(folder));
    const Result<ProjectFile> settings = ProjectFile::read(folder + "/podwright.yaml");
    if (!index || !settings)
        return failure(index ? settings.error() : index.error());
    Draft draft{(*index)["title"].string(), (*index)["project"].string(), settings->settings()};
    std::vector<ValuesSource> layers;
    for (const Value &layer : (*index)["layers"].list()) {
        const QString &name = layer["name"].string();
        if (const Result<DecodedText> text = QDir::isAbsolutePath(name) ? readText(name) : Result<DecodedText>())
            draft.onDisk.insert(name, *text);
        else
            draft.notes << text.error().text();
        const DecodedText kept{layer["text"].string().toLatin1(), static_cast<Encoding>(layer["encoding"].number())};
        layers.push_back({name, layer["text"].isAbsent() ? draft.onDisk.value(name) : kept, {}});
    }
    const SecretsOnDisk known(layers, draft.onDisk,
                              (*index)["countsVariables"].toBool() ? &Redactor::secretRanges : &chartSecretRanges);
    const bool isDiskSame = known.fingerprint == (*index)["fingerprint"].string();
    if (!isDiskSame)
        draft.notes << Tr::tr("The files have changed on disk since. See the Compare page before you save.");
    bool losesSecrets = (*index)["losesFlags"].toBool();
    for (ValuesSource &layer : layers) {
        for (int secret = 0; secret < (*index)["secretsOnDisk"].number(); ++secret)
            layer.text.utf8.replace(secretMark(secret),
                                    isDiskSame ? known.secrets.value(secret) : QByteArray(lostSecret));
        losesSecrets = losesSecrets || layer.text.utf8.contains(lostSecret);
    }
    for (int position = 0; ProjectSection * section : sectionsOf(draft.project))
        section->files = stringsOf((*index)["files"].item(position++));
    // A draft without that list is of a project without environments.
    if ((*index)["files"].isAbsent())
        std::ranges::transform(layers, std::back_inserter(draft.project.shared.files), &ValuesSource::name);
    draft.project.workloads = stringsOf((*index)["workloads"]);
    draft.project.workloadFiles = stringsOf((*index)["workloadFiles"]);
    draft.project.takeSources(layers);
    draft.environment = std::clamp(static_cast<int>((*index)["environment"].number()), 0, draft.project.size() - 1);
    if (losesSecrets)
        draft.notes << Tr::tr("Podwright keeps no copy of a secret, so at least one has to be entered again.");
    return draft;
}

} // namespace pw
