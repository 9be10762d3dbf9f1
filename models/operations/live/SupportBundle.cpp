#include "operations/live/SupportBundle.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/helm/Drift.h"
#include "operations/helm/PodEvent.h"
#include "project/Files.h"
#include "yaml/YamlWriter.h"

#include <QScopeGuard>

#include <archive.h>
#include <archive_entry.h>

namespace pw {
namespace {

/// Texts by file name.
using BundleFiles = QMap<QString, QString>;

Result<QByteArray> archiveOf(const BundleFiles &files, bool isZip)
{
    QByteArray bytes;
    archive *writer = archive_write_new();
    archive_entry *entry = archive_entry_new();
    const QScopeGuard release([&] {
        archive_entry_free(entry);
        archive_write_free(writer);
    });
    const auto append = [](archive *, void *sink, const void *piece, size_t size) {
        static_cast<QByteArray *>(sink)->append(static_cast<const char *>(piece), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_bytes_in_last_block(writer, 1);
    bool isSound = archive_write_set_format_filter_by_ext(writer, isZip ? ".zip" : ".tar.gz") == ARCHIVE_OK
                   && archive_write_open(writer, &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
    for (auto file = files.begin(); isSound && file != files.end(); ++file) {
        const QByteArray utf8 = file.value().toUtf8();
        archive_entry_set_pathname(entry, qUtf8Printable("podwright-doctor/" + file.key()));
        archive_entry_set_mode(entry, AE_IFREG | 0600);
        archive_entry_set_mtime(entry, QDateTime::currentSecsSinceEpoch(), 0);
        archive_entry_set_size(entry, utf8.size());
        isSound = archive_write_header(writer, entry) == ARCHIVE_OK
                  && archive_write_data(writer, utf8.constData(), static_cast<size_t>(utf8.size())) == utf8.size();
    }
    if (!isSound || archive_write_close(writer) != ARCHIVE_OK)
        return failure("cannot-write", QString::fromUtf8(archive_error_string(writer)));
    return bytes;
}

void addRelease(BundleFiles &files, const Installation &installation, const Redactor &redactor)
{
    QStringList lines = installation.statusLines();
    for (const Release &release : installation.history)
        lines << QStringList{QString::number(release.revision), release.updatedText(), release.status,
                             release.chartVersion, release.description}
                     .join("  ");
    files["release.txt"] = lines.join(u'\n') + u'\n';
    files["release-values.yaml"] = toYaml(redactor.masked(installation.deployed().values));
    files["drift.txt"] = differencesText(driftOf(installation, redactor));
}

/// What cannot be read is replaced by the reason.
void addOperatorPod(BundleFiles &files, const Examination &examination, const Value &pod, const Redactor &redactor,
                    const Task &task)
{
    const QString folder = "pods/" + pod["metadata"]["name"].string() + u'/';
    const auto textOf = [](const Result<QString> &answer) { return answer ? *answer : answer.error().message + u'\n'; };
    files[folder + "pod.yaml"] = toYaml(redactor.masked(pod));
    for (const Value &container : pod["spec"]["containers"].list()) {
        const QString &name = container["name"].string();
        const ApiPath log = apiPath(pod) + "/log?timestamps=true&tailLines=2000&container=" + urlEncoded(name);
        files[folder + name + ".log"] = textOf(examination.kube.text(log, task));
        if (const Result<QString> earlier = examination.kube.text(log + "&previous=true", task))
            files[folder + name + ".previous.log"] = *earlier;
    }
}

QString eventLines(const Examination &examination, const Task &task)
{
    QStringList lines;
    for (const QString &space : examination.operatorState.namespaces) {
        const Result<List> events = examination.kube.list(apiPath("v1", "Event", space), task);
        if (!events)
            lines << events.error().message;
        for (const Value &each : events.value_or(List())) {
            const PodEvent event = PodEvent::from(each);
            const Value &object = each["involvedObject"];
            lines << QStringList{event.time.toUTC().toString(Qt::ISODate), space,
                                 object["kind"].string() + u'/' + object["name"].string(), event.reason, event.message}
                         .join("  ");
        }
    }
    lines.sort();
    return lines.join(u'\n') + u'\n';
}

} // namespace

Result<QStringList> writeSupportBundle(const QString &path, const Examination &examination, const Verdicts &verdicts,
                                       const Task &task)
{
    task.step(Tr::tr("Collecting logs and events…"));
    const List pods = examination.pods.value_or(List());
    Value config;
    for (const Value &pod : examination.runningPods()) {
        if (config.isAbsent())
            config = parseJson(examination.askPod(pod, "/config", task).value_or(QString()).toUtf8()).value_or(Value());
    }
    const Redactor redactor =
        examination.operatorState.redactor.with(Redactor::of(Value(pods))).with(Redactor::of(config));

    BundleFiles files{
        {"doctor.json",
         toJson(Map{{"podwright", PODWRIGHT_VERSION}, {"checks", verdictsReply(verdicts)}}, JsonLayout::Indented)},
        {"capacity.json", toJson(ClusterCapacity::of(examination.contents).reply(), JsonLayout::Indented)},
        {"values.yaml", toYaml(redactor.masked(examination.wanted->values().user))},
        {"events.txt", eventLines(examination, task)}};
    if (!config.isAbsent())
        files["operator-config.json"] = toJson(redactor.masked(config), JsonLayout::Indented);
    if (examination.operatorState.installation)
        addRelease(files, *examination.operatorState.installation, redactor);
    for (const Value &pod : pods)
        addOperatorPod(files, examination, pod, redactor, task);
    if (task.isStopped())
        return failure(cancelled());
    for (QString &text : files)
        text = redactor.masked(text);
    return archiveOf(files, path.endsWith(".zip", Qt::CaseInsensitive))
        .and_then([&](const QByteArray &bytes) { return writePrivateBytes(path, bytes); })
        .map([&] { return files.keys(); });
}

} // namespace pw
