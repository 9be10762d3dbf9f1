#include "pages/preview/LiveBaseDialog.h"

#include "chart/analysis/PodFacts.h"
#include "operations/ClusterJobs.h"
#include "operations/ContextPicker.h"
#include "operations/helm/ClusterImport.h"
#include "operations/live/ClusterState.h"
#include "project/Files.h"
#include "remote/helm/Manifests.h"
#include "yaml/DataFile.h"

namespace pw {

LiveBaseDialog::LiveBaseDialog(QWidget *parent, Document &document, Sessions &sessions,
                               const std::function<void(const Value &)> &take)
    : FormDialog(parent, "liveBaseDialog", tr("Preview a live object"), tr("Use as base")), m_document(document),
      m_sessions(sessions), m_jobs(new ClusterJobs("liveBaseJobs", sessions.cluster)),
      m_table(new RowView("liveObjects", {tr("Object"), tr("Ray cluster"), tr("Instance type"), tr("State")}))
{
    auto *picker = new ContextPicker(sessions.cluster, document.prompts());
    QLineEdit *filter = parts::searchField("liveFilter", tr("Filter"));
    m_table->allowSorting();
    m_table->stretchColumn(0);
    m_table->searchWith(filter);
    picker->showContext(sessions.cluster.target().context);
    form()->addRow(tr("&Context"), picker);
    form()->addRow(m_jobs);
    form()->addRow(
        parts::row({filter, parts::pushButton("openLiveFile", tr("From a file…"), this, [this] { readFile(); })}));
    addBody(m_table);
    connect(picker, &ContextPicker::picked, this, [this](const QString &name) {
        m_sessions.cluster.chooseContext(name);
        readCluster();
    });
    connect(&sessions.live, &LiveSession::changed, this, &LiveBaseDialog::followPods);
    connect(m_table, &RowView::rowActivated, this, &FormDialog::accept);
    ask(
        [this, take]() -> Result<void> {
            const Value object = chosen();
            if (!object.isSet())
                return failure("no-object", tr("Choose a pod or an ingress."));
            take(object);
            return {};
        },
        110, 28);
    readCluster();
}

void LiveBaseDialog::readCluster()
{
    m_showsFile = false;
    m_objects.clear();
    fill();
    // The job below says why a connection is refused.
    if (m_sessions.live.state() == LiveSession::State::NotConnected)
        std::ignore = m_sessions.live.connectToCluster();
    followPods();
    m_jobs->start(tr("Reading the ingresses…"), TaskRunner::Effect::Reads, readLiveIngresses,
                  [this](const List &ingresses) {
                      if (m_showsFile)
                          return;
                      m_objects = ingresses;
                      fill();
                  });
}

void LiveBaseDialog::readFile()
{
    for (const QString &path :
         m_document.prompts().filesToOpen(tr("Open a pod or an ingress"), tr("All files (*)")).mid(0, 1)) {
        const Result<List> found = readText(path)
                                       .and_then([&](const DecodedText &text) {
                                           return parseDocuments(text.utf8, makeSource(Source::Kind::File, path));
                                       })
                                       .and_then(liveBasesIn);
        m_jobs->report(Severity::Error, found ? QString() : found.error().text());
        if (!found)
            return;
        m_showsFile = true;
        m_pods.clear();
        m_objects = *found;
        fill();
    }
}

void LiveBaseDialog::followPods()
{
    if (m_showsFile)
        return;
    const ClusterStatePtr state = m_sessions.live.snapshot();
    const QString trouble = m_sessions.live.trouble();
    m_table->setEmptyText(
        !state && m_sessions.live.state() == LiveSession::State::Connecting && trouble.isEmpty()
            ? tr("Reading the pods…")
        : !state ? tr("The operator's pods and ingresses appear here.")
        : !state->hidden.isEmpty()
            ? state->hidden.join(u' ')
            : tr("No pod or ingress of the operator is listed. Start a workload, or pick another context."));
    if (const WatchedPods pods = state ? state->rayPods : WatchedPods(); pods != m_pods) {
        m_pods = pods;
        fill();
    }
}

void LiveBaseDialog::fill()
{
    std::vector<TableRow> rows;
    rows.reserve(m_pods.size() + m_objects.size());
    for (const WatchedPodPtr &pod : m_pods) {
        rows.push_back(
            {.key = pod->key(),
             .cells = {"Pod/" + pod->name, pod->rayCluster, pod->instanceType,
                       TableCell::pill(pod->state, pod->isReady ? theme::Role::Added : theme::Role::Muted)}});
    }
    for (const Value &object : m_objects)
        rows.push_back({.key = pw::objectName(object),
                        .cells = {pw::objectName(object), QString(), scenarioOfLive(object).instanceType}});
    m_table->setRows(std::move(rows));
    if (m_table->currentPosition() < 0)
        m_table->setCurrentPosition(0);
}

Value LiveBaseDialog::chosen() const
{
    const int position = m_table->currentPosition();
    const int pods = static_cast<int>(m_pods.size());
    return position >= 0 && position < pods ? m_pods[static_cast<size_t>(position)]->object()
                                            : Value(m_objects).item(position - pods);
}

} // namespace pw
