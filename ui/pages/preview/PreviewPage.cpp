#include "pages/preview/PreviewPage.h"

#include "pages/preview/LiveBaseDialog.h"
#include "pages/preview/PodPicture.h"
#include "pages/preview/ScenarioBar.h"
#include "remote/helm/Manifests.h"
#include "widgets/ObjectDiffView.h"
#include "widgets/RouteDiagram.h"
#include "yaml/DataFile.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QStackedWidget>
#include <QTabWidget>

namespace pw {
namespace {

QString causeName(const Cause &cause)
{
    return cause.origin.isUsers() ? cause.origin.shortText() : cause.path.text();
}

QIcon stepIcon(Step::Status status)
{
    switch (status) {
    case Step::Status::Applied:
        return theme::icon("ok", theme::Role::Added);
    case Step::Status::Skipped:
        return theme::icon("skipped", theme::Role::Muted);
    case Step::Status::Failed:
        return parts::iconOf(Severity::Error);
    }
    Q_UNREACHABLE();
}

QString stepOutcome(Step::Status status)
{
    switch (status) {
    case Step::Status::Applied:
        return PreviewPage::tr("Applied.");
    case Step::Status::Skipped:
        return PreviewPage::tr("Skipped.");
    case Step::Status::Failed:
        return PreviewPage::tr("Failed.");
    }
    Q_UNREACHABLE();
}

} // namespace

PreviewPage::PreviewPage(Document &document, ClusterSession &cluster)
    : Page(document), m_scenarioBar(new ScenarioBar), m_liveNote(new Banner("liveBase")),
      m_status(new Banner("previewStatus")), m_tabs(parts::tabs("previewTabs")), m_diff(new ObjectDiffView),
      m_cause(new Banner("cause")), m_steps(new RowView("steps", {tr("Step"), tr("Cause, or why not")})),
      m_showsSkipped(new QCheckBox(tr("Skipped steps"))), m_pictures(new QStackedWidget), m_routes(new RouteDiagram)
{
    m_pictures->addWidget(m_routes);

    m_tabs->addTab(makeChanges(), tr("Changes"));
    m_tabs->addTab(parts::scrolled(m_pictures), tr("Picture"));
    QLabel *model = parts::label(tr("“Before” is a model of the operator's object."));
    model->setForegroundRole(QPalette::PlaceholderText);
    model->setToolTip(parts::toolTip(tr("The operator is closed source. Names, images and the sidecars' resources are "
                                        "assumed; the patches are exact.")));
    auto *corner = new QWidget;
    corner->setLayout(parts::row(
        {model, parts::button(parts::action("useLiveBase", tr("Use a live one…"), {}, this, [this, &cluster] {
             askForLiveBase(this, this->document(), cluster, [this](const Value &object) { setLiveBase(object); });
         }))}));
    m_tabs->setCornerWidget(corner);
    connect(&document, &Document::wasReset, this, [this] { setLiveBase({}); });

    QVBoxLayout *layout = parts::column(this, theme::margin);
    layout->addWidget(m_scenarioBar);
    layout->addWidget(m_liveNote);
    layout->addWidget(m_status);
    layout->addWidget(m_tabs, 1);
    connect(m_scenarioBar, &ScenarioBar::changed, this, [this] {
        m_steps->setCurrentPosition(0);
        refresh();
    });
    connect(m_tabs, &QTabWidget::currentChanged, this, &PreviewPage::showPicture);
}

QWidget *PreviewPage::makeChanges()
{
    auto *wholeObject = new QCheckBox(tr("Unchanged lines"));
    wholeObject->setObjectName("unchangedLines");
    m_showsSkipped->setObjectName("skippedSteps");
    m_steps->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_steps->setTextElideMode(Qt::ElideMiddle);
    auto *below = new QWidget;
    QVBoxLayout *layout = parts::column(below);
    layout->setSpacing(theme::tight);
    layout->addWidget(m_cause);
    layout->addLayout(parts::row(
        {parts::button(parts::action("previousStep", tr("Previous step"), "up", this, [this] { stepBy(-1); })),
         parts::button(parts::action("nextStep", tr("Next step"), "down", this, [this] { stepBy(1); })), nullptr,
         m_showsSkipped, wholeObject}));
    layout->addWidget(m_steps, 1);

    connect(wholeObject, &QCheckBox::toggled, this, [this](bool whole) { m_diff->setOnlyChanges(!whole); });
    connect(m_showsSkipped, &QCheckBox::toggled, this, &PreviewPage::fillSteps);
    connect(m_diff, &ObjectDiffView::changeChosen, this, &PreviewPage::traceChange);
    connect(m_steps, &RowView::currentRowChanged, this, [this] {
        showStep();
        if (currentStep() >= 0)
            emit document().revealRequested(m_preview.steps[static_cast<size_t>(currentStep())].cause.origin);
    });
    return parts::splitView("previewSplitter", m_diff, below, {340, 170});
}

void PreviewPage::setLiveBase(const Value &object)
{
    m_liveBase = object;
    m_scenarioBar->setVisible(!object.isSet());
    m_tabs->cornerWidget()->setVisible(!object.isSet());
    m_liveNote->display(Severity::Info,
                        object.isSet() ? tr("“Before” is %1 from the cluster.").arg(pw::objectName(object)) : QString(),
                        tr("Back to the model"), [this] { setLiveBase({}); });
    refresh();
}

void PreviewPage::showScenario(const Scenario &scenario)
{
    setLiveBase({});
    m_scenarioBar->setScenario(scenario);
}

void PreviewPage::refresh()
{
    m_scenarioBar->setInstanceTypes(analysis().instanceTypeNames());
    m_previewing.start([this, analysis = document().analysis(), chosen = m_scenarioBar->scenario(), live = m_liveBase,
                        overlay = m_scenarioBar->advancedConfig()](const std::stop_token &) {
        Scenario scenario = live.isSet() ? scenarioOfLive(live) : chosen;
        scenario.advancedConfig =
            parseDocument(overlay, makeSource(Source::Kind::File, advancedConfigName())).value_or(Value());
        const InstanceType *type = analysis->instanceType(scenario.instanceType);
        return [this, scenario, preview = analysis->preview(scenario),
                shape = type != nullptr ? type->shape().value_or(Shape()) : Shape()] {
            present(preview, scenario, shape);
        };
    });
}

void PreviewPage::present(const Result<Preview> &preview, const Scenario &scenario, const Shape &shape)
{
    const Redactor redactor = document().redactor();
    m_tabs->setEnabled(preview.has_value());
    if (!preview) {
        const Error &error = preview.error();
        m_status->display(Severity::Error, redactor.masked(error.sentence()),
                          error.origin.isFile() ? tr("Show line") : QString(),
                          [this, origin = error.origin] { emit document().revealRequested(origin); });
        // The last good picture of the same object stays while a value is half typed.
        if (scenario.description() == m_scenario.description())
            return;
    }
    m_preview = preview.value_or(Preview());
    m_scenario = scenario;
    m_shape = shape;
    if (const Step *failed = m_preview.failedStep()) {
        m_status->display(
            Severity::Error,
            tr("A patch fails, so the operator would not create this object. %1").arg(redactor.masked(failed->reason)),
            tr("Show patch"), [this, cause = failed->cause] {
                emit document().revealRequested(cause.origin);
                emit formRequested(cause.path);
            });
    } else if (preview) {
        m_status->display(Severity::Warning, m_preview.notes.join(u' '));
    }
    fillSteps();
    showPicture();
}

void PreviewPage::fillSteps()
{
    const auto skipped = std::ranges::count(m_preview.steps, Step::Status::Skipped, &Step::status);
    m_showsSkipped->setText(tr("Skipped steps (%1)").arg(skipped));
    const Redactor redactor = document().redactor();
    const int applied = static_cast<int>(std::ssize(m_preview.steps) - skipped);
    std::vector<TableRow> rows{{.cells = {tr("All steps together"), tr("%n operation(s)", nullptr, applied)}}};
    for (int index = 0; index < std::ssize(m_preview.steps); ++index) {
        const Step &step = m_preview.steps[static_cast<size_t>(index)];
        if (step.status == Step::Status::Skipped && !m_showsSkipped->isChecked())
            continue;
        const QString what = step.patch < 0 ? tr("Advanced configuration")
                                            : step.operation["op"].display() + u' ' + step.operation["path"].display();
        const QString why = step.status == Step::Status::Applied ? causeName(step.cause) : redactor.masked(step.reason);
        rows.push_back({.key = QString::number(index),
                        .cells = {TableCell(what).withIcon(stepIcon(step.status)), why},
                        .payload = index});
    }
    const int former = currentStep();
    const QSignalBlocker quiet(m_steps);
    m_steps->setRows(std::move(rows));
    if (former < 0 || currentStep() != former)
        m_steps->setCurrentPosition(0);
    showStep();
}

int PreviewPage::currentStep() const
{
    return m_steps->currentPosition() > 0 ? m_steps->currentRow().payload.toInt() : -1;
}

const Value &PreviewPage::objectBefore(int step) const
{
    return step <= 0 ? m_preview.base : m_preview.steps[static_cast<size_t>(step) - 1].after;
}

const Value &PreviewPage::objectAfter(int step) const
{
    return step < 0 ? m_preview.object : m_preview.steps[static_cast<size_t>(step)].after;
}

void PreviewPage::showStep()
{
    const int index = currentStep();
    const Redactor redactor = document().redactor();
    m_diff->setObjects(redactor.masked(objectBefore(index)), redactor.masked(objectAfter(index)),
                       index < 0 ? tr("Before the patches") : tr("Before this step"),
                       index < 0 ? tr("After the patches") : tr("After this step"));
    if (index < 0) {
        m_cause->display(Severity::Info, tr("Click a changed line to see what causes it."));
        return;
    }
    const Step &step = m_preview.steps[static_cast<size_t>(index)];
    showCause((stepOutcome(step.status) + u' ' + redactor.masked(step.reason)).trimmed(), step.cause,
              step.status == Step::Status::Failed ? Severity::Error : Severity::Info);
}

void PreviewPage::showCause(const QString &sentence, const Cause &cause, Severity severity)
{
    const QString source = cause.path.isEmpty() ? tr("From %1.").arg(cause.origin.shortText())
                           : cause.origin.isUsers()
                               ? tr("From %1 (%2).").arg(cause.origin.shortText(), cause.path.text())
                               : tr("From the chart's default for %1.").arg(cause.path.text());
    m_cause->display(severity, (sentence + u' ' + source).trimmed(),
                     cause.path.isEmpty() || !canEdit() ? QString() : tr("Edit"),
                     [this, path = cause.path] { emit formRequested(path); });
}

void PreviewPage::traceChange(const Path &path, bool isAdded)
{
    const Value &part = (isAdded ? objectAfter(currentStep()) : objectBefore(currentStep())).at(path);
    const Step *step = isAdded ? m_preview.writerOf(part) : m_preview.removerOf(part);
    if (step == nullptr) {
        m_cause->display(Severity::Info, tr("This line only moved."));
        return;
    }
    const Cause cause = isAdded ? Preview::causeOf(*step, part) : step->cause;
    showCause({}, cause);
    emit document().revealRequested(cause.origin);
}

void PreviewPage::stepBy(int rows)
{
    m_steps->setCurrentPosition(std::max(std::min(m_steps->currentPosition() + rows, m_steps->rowCount() - 1), 0));
}

void PreviewPage::showPicture()
{
    if (m_tabs->currentIndex() == 0)
        return;
    const Value object = document().redactor().masked(m_preview.object);
    if (m_scenario.object != Scenario::Object::Pod) {
        m_routes->setRoutes(routesOf(object));
        m_pictures->setCurrentWidget(m_routes);
        // A stack is as high as its tallest page, seen or not.
        delete std::exchange(m_podPicture, nullptr);
        return;
    }
    if (m_podPicture == nullptr)
        m_pictures->addWidget(m_podPicture = new PodPicture);
    m_podPicture->setPod(object, m_shape);
    m_pictures->setCurrentWidget(m_podPicture);
}

} // namespace pw
