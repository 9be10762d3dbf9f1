#include "pages/live/LogTab.h"

#include "base/Text.h"
#include "operations/live/FollowedLog.h"
#include "theme/Label.h"
#include "widgets/Banner.h"
#include "widgets/Parts.h"

#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSyntaxHighlighter>

namespace pw {
namespace {

class LogColors : public QSyntaxHighlighter {
public:
    explicit LogColors(QPlainTextEdit *view) : QSyntaxHighlighter(view->document()) { view->installEventFilter(this); }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::PaletteChange)
            rehighlight();
        return false;
    }

protected:
    void highlightBlock(const QString &line) override
    {
        static const QRegularExpression level(R"(\b(?:(error|fatal|panic)|warn|warning)\b)",
                                              QRegularExpression::CaseInsensitiveOption);
        if (const QRegularExpressionMatch match = level.match(line); match.hasMatch())
            setFormat(0, static_cast<int>(line.size()),
                      theme::color(match.hasCaptured(1) ? theme::Role::Error : theme::Role::Warning));
        setFormat(0, static_cast<int>(line.indexOf(u' ')), theme::color(theme::Role::Muted));
    }
};

} // namespace

LogTab::LogTab(ClusterSession &cluster)
    : m_cluster(cluster), m_pod(parts::comboBox("logPod")),
      m_search(parts::searchField("logSearch", tr("Search the log"))),
      m_count(new Label({}, theme::TextStyle::Body, theme::Role::Muted)), m_trouble(new Banner("logTrouble")),
      m_text(new QPlainTextEdit)
{
    m_pod->setAccessibleName(tr("Pod"));
    m_pod->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_text->setObjectName("operatorLog");
    m_text->setAccessibleName(tr("Operator's log"));
    m_text->setReadOnly(true);
    m_text->setFont(theme::fixedFont());
    m_text->setMaximumBlockCount(FollowedLog::mostLines);
    new LogColors(m_text);
    QHBoxLayout *top = parts::row({m_pod, m_search, m_count});
    top->setStretch(1, 1);
    top->setStretch(2, 1);
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(top);
    layout->addWidget(m_trouble);
    layout->addWidget(m_text, 1);

    m_collector.setInterval(200);
    connect(&m_collector, &QTimer::timeout, this, &LogTab::takeNews);
    connect(m_pod, &QComboBox::activated, this, &LogTab::followChosen);
    connect(m_search, &QLineEdit::textChanged, this, &LogTab::refill);
    connect(&cluster, &ClusterSession::changed, this, [this] { display(nullptr); });
}

void LogTab::display(const ClusterStatePtr &state)
{
    m_state = state;
    QStringList names;
    for (const WatchedPodPtr &pod : state ? state->operatorPods : WatchedPods())
        names << pod->name;
    parts::setItems(m_pod, names);
    m_pod->setVisible(!names.isEmpty());
    m_text->setPlaceholderText(names.isEmpty() ? tr("No pod of the operator is in view.") : tr("No lines."));
    followChosen();
}

void LogTab::followChosen()
{
    const int index = m_pod->currentIndex();
    const WatchedPodPtr pod = index < 0 ? nullptr : m_state->operatorPods.at(static_cast<size_t>(index));
    if (const QString uid = pod ? pod->uid : QString(); std::exchange(m_followed, uid) == uid)
        return;
    m_following.cancel();
    m_collector.stop();
    m_lines.clear();
    refill();
    m_trouble->clear();
    if (!pod)
        return;
    const Result<KubeClient> kube = m_cluster.client();
    if (!kube) {
        m_trouble->display(Severity::Error, kube.error().text());
        return;
    }
    m_log = std::make_shared<FollowedLog>();
    m_following.start([log = m_log, client = *kube, pod,
                       redactor = m_state->operatorState.redactor](const std::stop_token &stop) {
        log->follow(client, apiPath("v1", "Pod", pod->kubernetesNamespace, pod->name), Task(stop, {}).hiding(redactor));
        return [] {};
    });
    m_collector.start();
}

void LogTab::takeNews()
{
    const FollowedLog::News news = m_log->takeNews();
    m_trouble->display(Severity::Warning, news.trouble);
    if (news.lines.isEmpty())
        return;
    m_lines =
        (m_lines + news.lines).mid(std::max<qsizetype>(m_lines.size() + news.lines.size() - FollowedLog::mostLines, 0));
    append(news.lines);
}

void LogTab::append(const QStringList &lines)
{
    QStringList matching = lines;
    matching.removeIf([sought = m_search->text()](const QString &line) { return !matchesSearch(line, sought); });
    // It follows the end only while the end is in view.
    if (!matching.isEmpty())
        m_text->appendPlainText(matching.join(u'\n'));
    const int shown = m_text->document()->isEmpty() ? 0 : m_text->blockCount();
    m_count->setText(m_search->text().isEmpty() ? tr("%n line(s). Secrets are masked.", nullptr, shown)
                                                : tr("%n matching line(s)", nullptr, shown));
}

void LogTab::refill()
{
    m_text->clear();
    append(m_lines);
}

} // namespace pw
