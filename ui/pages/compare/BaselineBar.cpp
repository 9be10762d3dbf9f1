#include "pages/compare/BaselineBar.h"

#include "operations/fleet/Baselines.h"
#include "operations/fleet/LiveState.h"
#include "project/OtherValues.h"
#include "widgets/Parts.h"

#include <QFileInfo>

namespace pw {
namespace {

BaselineBar::Baseline known(const Environment &environment, const QString &name = {})
{
    return {[environment] { return environment; }, name};
}

QLineEdit *shortField(const QString &name, const QString &title, const QString &text)
{
    constexpr int columns = 16;
    auto *field = new QLineEdit(text);
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(title);
    field->setMaximumWidth(columns * field->fontMetrics().horizontalAdvance(u'x'));
    return field;
}

} // namespace

BaselineBar::BaselineBar(Document &document, const Workspace &workspace, ClusterSession &cluster, QWidget *trailing)
    : m_document(document), m_workspace(workspace), m_cluster(cluster),
      m_kind(parts::comboBox("compareWith", {tr("The saved files"), tr("All but the last file"), tr("Other files"),
                                             tr("Another environment"), tr("A git commit"), tr("The live release"),
                                             tr("Another chart version")})),
      m_environment(parts::comboBox("otherEnvironment")), m_ref(shortField("gitRef", tr("Branch or commit"), "HEAD")),
      m_version(shortField("otherChartVersion", tr("Version"), {})),
      m_chooseFiles(parts::pushButton("chooseOtherFiles", tr("Choose…"), this, [this] { chooseFiles(); })),
      m_fetch(parts::pushButton("fetchBaseline", tr("Read"), this, [this] { fetch(); })),
      m_fetching(new TaskView("baselineTask"))
{
    m_kind->setAccessibleName(tr("Compare with"));
    m_environment->setAccessibleName(tr("Environment"));
    m_environment->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_environment->setPlaceholderText(tr("The project has no other"));
    QLabel *caption = parts::label(m_kind->accessibleName());
    caption->setBuddy(m_kind);
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(
        parts::row({caption, m_kind, m_environment, m_ref, m_version, m_chooseFiles, m_fetch, nullptr, trailing}));
    layout->addWidget(m_fetching);

    connect(m_kind, &QComboBox::activated, this, &BaselineBar::choose);
    connect(m_environment, &QComboBox::activated, this, &BaselineBar::changed);
    connect(m_version, &QLineEdit::textEdited, this, &BaselineBar::changed);
    connect(m_ref, &QLineEdit::returnPressed, this, &BaselineBar::fetch);
    connect(&document, &Document::inputChanged, this, &BaselineBar::showFields);
    connect(&document, &Document::wasReset, this, [this] {
        m_fetching->runner().markOutdated();
        m_fetched.reset();
    });
    showFields();
}

BaselineBar::Kind BaselineBar::kind() const
{
    return static_cast<Kind>(m_kind->currentIndex());
}

void BaselineBar::showFields()
{
    QStringList others = m_document.project().names();
    others.removeAll(m_document.environment().name);
    parts::setItems(m_environment, others);
    if (m_environment->currentIndex() < 0)
        m_environment->setCurrentIndex(0);
    m_environment->setVisible(kind() == Kind::OtherEnvironment);
    m_ref->setVisible(kind() == Kind::Git);
    m_version->setVisible(kind() == Kind::ChartVersion);
    m_chooseFiles->setVisible(kind() <= Kind::OtherFiles);
    m_fetch->setVisible(kind() == Kind::Git || kind() == Kind::Release);
}

void BaselineBar::choose()
{
    m_fetching->runner().markOutdated();
    m_fetching->report(Severity::Info, {});
    m_fetched.reset();
    showFields();
    if (kind() == Kind::OtherFiles && m_otherFiles.isEmpty()) {
        chooseFiles();
    } else if (kind() == Kind::Git || kind() == Kind::Release) {
        fetch();
    }
    emit changed();
}

void BaselineBar::chooseFiles()
{
    const QStringList files = m_document.prompts().filesToOpen(
        tr("Compare with"), tr("Values and projects (*.yaml *.yml *.json);;All files (*)"));
    if (!files.isEmpty())
        m_otherFiles = files;
    if (!files.isEmpty() || m_otherFiles.isEmpty())
        m_kind->setCurrentIndex(static_cast<int>(m_otherFiles.isEmpty() ? Kind::Saved : Kind::OtherFiles));
    emit changed();
}

void BaselineBar::fetch()
{
    const Environment open = m_document.environment();
    const QString ref = kind() == Kind::Git ? m_ref->text().trimmed() : QString();
    const auto take = [this, ref](const Environment &fetched) {
        if (!m_fetching->runner().isOutdated())
            m_fetched = known(fetched, ref);
        emit changed();
    };
    m_fetched.reset();
    emit changed();
    if (kind() == Kind::Release) {
        m_fetching->runner().start(
            tr("Reading the release…"), TaskRunner::Effect::Reads,
            [open, access = FleetAccess{.kubeconfig = m_cluster.kubeconfig()}](const Task &task) {
                return access.open(open).and_then([&](const KubeClient &kube) { return asReleased(open, kube, task); });
            },
            take);
        return;
    }
    const QString project = m_workspace.projectPath();
    const QFileInfo anchor(project.isEmpty() ? open.values.layers.front().name : project);
    if (anchor.isRelative()) {
        m_fetching->report(Severity::Info, tr("These values are in no file yet, and so in no repository."));
        return;
    }
    m_fetching->runner().start(
        tr("Reading %1…").arg(ref), TaskRunner::Effect::Reads,
        [open, project, ref, folder = anchor.absolutePath()](const Task &task) {
            return GitRevision::find(folder, ref, task).and_then([&](const GitRevision &revision) {
                return revision.read(open, project);
            });
        },
        take);
}

std::optional<BaselineBar::Baseline> BaselineBar::baseline() const
{
    Environment open = m_document.environment();
    switch (kind()) {
    case Kind::Saved: {
        const Project saved = m_workspace.savedProject();
        const auto index = static_cast<int>(saved.names().indexOf(open.name));
        return known(index < 0 && saved.hasNamedEnvironments() ? Environment() : saved.environment(std::max(index, 0)));
    }
    case Kind::WithoutLastLayer:
        open.values.layers.resize(std::max<size_t>(open.values.layers.size(), 1) - 1);
        return known(open);
    case Kind::OtherFiles:
        return Baseline{[open, files = m_otherFiles] { return withOtherValues(open, files); }};
    case Kind::OtherEnvironment: {
        const auto index = static_cast<int>(m_document.project().names().indexOf(m_environment->currentText()));
        if (index < 0)
            return std::nullopt;
        return known(m_document.project().environment(index), m_environment->currentText());
    }
    case Kind::ChartVersion:
        if (m_version->text().trimmed().isEmpty())
            return std::nullopt;
        return Baseline{[open, text = m_version->text()]() mutable {
                            return ChartVersion::parse(text).map([&](const ChartVersion &chart) {
                                open.values.exactChart = nullptr;
                                open.values.chart = chart;
                                return open;
                            });
                        },
                        tr("chart %1").arg(m_version->text().trimmed())};
    case Kind::Git:
    case Kind::Release:
        break;
    }
    return m_fetched;
}

} // namespace pw
