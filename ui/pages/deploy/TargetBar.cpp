#include "pages/deploy/TargetBar.h"

#include "remote/helm/Chart.h"
#include <QFileInfo>

namespace pw {

namespace {

/// Each field below its accessible name.
QWidget *stackedFields(std::initializer_list<QWidget *> fields)
{
    auto *stack = new QWidget;
    QVBoxLayout *layout = parts::column(stack);
    layout->setSpacing(theme::tight);
    for (QWidget *field : fields) {
        layout->addWidget(new Label(field->accessibleName(), theme::TextStyle::Small, theme::Role::Muted));
        layout->addWidget(field);
        layout->addSpacing(theme::tight);
    }
    return stack;
}

} // namespace

TargetBar::TargetBar(Document &document, ClusterSession &session)
    : Card(tr("Target")), m_document(document), m_session(session),
      m_kind(parts::comboBox("targetKind", {tr("Export only"), tr("Helm release"), tr("AKS extension")})),
      m_context(new ContextPicker(session, document.prompts())), m_version(new QLineEdit),
      m_problem(new Banner("targetProblem"))
{
    m_kind->setAccessibleName(tr("Deploy as"));
    m_version->setObjectName("deployVersion");
    m_version->setAccessibleName(tr("Version"));
    m_version->setPlaceholderText(tr("newest"));
    QLineEdit *path = addField("chart", tr("Chart"), &Target::chart, {});
    path->setPlaceholderText(operatorChart);
    path->setToolTip(tr("A folder, an archive, or a reference that Helm can pull."));
    path->setMinimumWidth(fontMetrics().horizontalAdvance(operatorChart) + theme::wide);
    auto *chart = new QWidget;
    chart->setAccessibleName(path->accessibleName());
    chart->setLayout(parts::row(
        {path, parts::button(parts::action("browseChart", tr("Browse…"), "open", this, [this] { browseForChart(); }),
                             Qt::ToolButtonIconOnly)}));
    m_release = stackedFields(
        {addField("namespace", tr("Namespace"), &Target::kubernetesNamespace, Target().kubernetesNamespace),
         addField("release", tr("Release"), &Target::release, Target().release), chart, m_version});
    auto *content = new QWidget;
    QVBoxLayout *layout = parts::column(content);
    layout->setSpacing(theme::tight);
    layout->addWidget(stackedFields({m_kind, m_context}));
    layout->addWidget(m_release);
    layout->addWidget(m_problem);
    layout->addStretch(1);
    body()->addWidget(parts::scrolled(content), 1);
    // With room for the card's margins and a scroll bar.
    setFixedWidth(content->minimumSizeHint().width() + 2 * theme::section);

    connect(m_kind, &QComboBox::activated, this, [this](int kind) {
        m_session.changeTarget([&](Target &target) {
            target.kind = static_cast<Target::Kind>(kind);
            target.context = target.kind == Target::Kind::Export ? QString() : m_context->context();
        });
    });
    connect(m_context, &ContextPicker::picked, &session, &ClusterSession::chooseContext);
    connect(m_version, &QLineEdit::editingFinished, this, [this] {
        const Result<ChartVersion> version = ChartVersion::parse(m_version->text());
        if (!version && !m_version->text().trimmed().isEmpty()) {
            m_problem->display(Severity::Error, version.error().sentence());
            return;
        }
        Environment input = m_document.environment();
        input.values.chart = version ? std::optional(*version) : std::nullopt;
        m_document.change(tr("Change the chart"), input);
        showVersion();
        refresh();
    });
    connect(&session, &ClusterSession::changed, this, &TargetBar::refresh);
    connect(&document, &Document::inputChanged, this, [this] {
        if (!m_version->isModified())
            showVersion();
    });
    // What was typed for one environment must not be taken for the next.
    connect(&document, &Document::wasReset, this, &TargetBar::showVersion);
}

QLineEdit *TargetBar::addField(const QString &name, const QString &label, QString Target::*member,
                               const QString &fallback)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setPlaceholderText(fallback);
    connect(field, &QLineEdit::textEdited, this, [this, member, name, fallback](const QString &text) {
        m_session.changeTarget(
            [&](Target &target) { target.*member = text.trimmed().isEmpty() ? fallback : text.trimmed(); },
            "target " + name);
    });
    m_fields.emplace_back(field, member);
    return field;
}

void TargetBar::browseForChart()
{
    const QStringList files = m_document.prompts().filesToOpen(tr("Chart"), tr("Charts (Chart.yaml *.tgz)"));
    if (files.isEmpty())
        return;
    const QFileInfo file(files.first());
    m_session.changeTarget([&](Target &target) {
        target.chart = file.fileName() == u"Chart.yaml" ? file.absolutePath() : file.absoluteFilePath();
    });
}

void TargetBar::showVersion()
{
    const std::optional<ChartVersion> &version = m_document.environment().values.chart;
    m_version->setText(version ? version->text() : QString());
}

void TargetBar::refresh()
{
    const Target &target = m_session.target();
    const bool isHelm = target.kind == Target::Kind::Helm;
    m_kind->setCurrentIndex(static_cast<int>(target.kind));
    // Not for each keystroke in the other fields, because it reads the kubeconfig.
    if (std::ranges::none_of(m_fields, [](const auto &each) { return each.first->hasFocus(); })
        || m_context->context() != target.context)
        m_context->showContext(target.context);
    m_context->setEnabled(target.kind != Target::Kind::Export);
    m_release->setVisible(isHelm);
    for (const auto &[field, member] : m_fields) {
        const QString typed = field->text().trimmed();
        if ((typed.isEmpty() && field->hasFocus() ? Target().*member : typed) != target.*member)
            field->setText(target.*member);
    }
    if (!m_version->isModified())
        showVersion();
    const Result<void> named = target.checkNames();
    m_problem->display(Severity::Warning, !isHelm ? QString()
                                          : named ? m_context->problem()
                                                  : named.error().sentence());
}

} // namespace pw
