#include "pages/live/DoctorTab.h"

#include "document/Document.h"
#include "operations/ClusterJobs.h"
#include "operations/live/Doctor.h"
#include "operations/live/SupportBundle.h"
#include "theme/Card.h"
#include "theme/EmptyState.h"
#include "theme/Label.h"
#include "theme/Pill.h"
#include "widgets/Parts.h"

#include <QGridLayout>
#include <QStackedWidget>

namespace pw {
namespace {

Pill *pillOfVerdict(Verdict::Status status)
{
    switch (status) {
    case Verdict::Status::Ok:
        return new Pill(DoctorTab::tr("Passed"), theme::Role::Added);
    case Verdict::Status::Warning:
        return new Pill(DoctorTab::tr("Warning"), theme::Role::Warning);
    case Verdict::Status::Failed:
        return new Pill(DoctorTab::tr("Failed"), theme::Role::Error);
    case Verdict::Status::Unknown:
        break;
    }
    return new Pill(DoctorTab::tr("Unknown"), theme::Role::Muted);
}

/// Not a table, since a verdict may quote several lines of a log.
QWidget *verdictGrid(const Verdicts &verdicts)
{
    auto *content = new QWidget;
    auto *grid = new QGridLayout(content);
    grid->setContentsMargins(0, theme::gap, 0, 0);
    grid->setSpacing(theme::wide);
    int row = 0;
    for (const Verdict &verdict : verdicts) {
        QLabel *text = parts::paragraph(verdict.text);
        text->setObjectName("verdict-" + verdict.check);
        text->setTextInteractionFlags(Qt::TextSelectableByMouse);
        auto *title = new Label(doctorCheckTitle(verdict.check), theme::TextStyle::Strong);
        title->setMinimumHeight(Pill::sizeFor({}).height());
        grid->addWidget(title, row, 0, Qt::AlignTop);
        grid->addWidget(pillOfVerdict(verdict.status), row, 1, Qt::AlignTop | Qt::AlignLeft);
        grid->addWidget(text, row++, 2);
    }
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(row, 1);
    return content;
}

} // namespace

DoctorTab::DoctorTab(Document &document, ClusterSession &cluster)
    : m_document(document), m_jobs(new ClusterJobs("doctorJobs", cluster)), m_views(new QStackedWidget),
      m_card(new Card(tr("Checks")))
{
    m_card->addActions({parts::pushButton("saveBundle", tr("Save a support bundle…"), this, [this] { saveBundle(); })});
    m_views->addWidget(new Card(
        {}, new EmptyState("fix", tr("Is the operator well?"),
                           tr("The doctor checks its pods, health, identity, webhook, address, device plugins and "
                              "drift. It changes nothing."),
                           {parts::primaryButton("startDoctor", tr("Run the doctor"), this, [this] { run(); })})));
    m_views->addWidget(m_card);
    m_jobs->disableWhileBusy(m_views);
    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(m_views, 1);
    layout->addWidget(m_jobs);
    // Verdicts on the former target must not be shown as this one's.
    connect(&cluster, &ClusterSession::changed, this, [this] {
        m_jobs->runner().markOutdated();
        m_views->setCurrentIndex(0);
    });
}

void DoctorTab::run()
{
    m_jobs->start(
        tr("Reading the operator…"), TaskRunner::Effect::Reads,
        [environment = m_document.environment()](const KubeClient &kube, const Target &target, const Task &task) {
            Environment aimed = environment;
            aimed.target = target;
            return Examination::of(kube, aimed, task).and_then([&](const Examination &examination) {
                return diagnose(examination, task).map([&](const Verdicts &verdicts) {
                    return std::pair(std::make_shared<const Examination>(examination), verdicts);
                });
            });
        },
        [this](const auto &found) { present(found.first, found.second); });
}

void DoctorTab::present(const std::shared_ptr<const Examination> &examination, const Verdicts &verdicts)
{
    m_examination = examination;
    m_verdicts = verdicts;
    delete m_list;
    m_list = parts::scrolled(verdictGrid(verdicts));
    m_card->body()->addWidget(m_list, 1);
    m_card->setTitle(tr("Checked at %1").arg(QLocale().toString(QTime::currentTime(), QLocale::ShortFormat)));
    m_card->setNote(tallyOf(verdicts));
    m_views->setCurrentWidget(m_card);
}

void DoctorTab::saveBundle()
{
    const QString path = m_document.prompts().fileToSave(tr("Save a support bundle"), "podwright-doctor.tar.gz");
    if (path.isEmpty())
        return;
    m_jobs->runner().start(
        tr("Collecting logs and events…"), TaskRunner::Effect::Reads,
        [path, examination = m_examination, verdicts = m_verdicts](const Task &task) {
            return writeSupportBundle(path, *examination, verdicts, task);
        },
        [this, path](const QStringList &) {
            m_jobs->report(
                Severity::Info,
                tr("%1 is written. Known secrets are masked; look through it before you send it.").arg(path));
        });
}

} // namespace pw
