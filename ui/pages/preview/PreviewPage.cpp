#include "pages/preview/PreviewPage.h"

#include "chart/patches/LivePatching.h"
#include "pages/preview/EffectsView.h"
#include "pages/preview/FactsCard.h"
#include "pages/preview/LiveBaseDialog.h"
#include "pages/preview/ScenarioBar.h"
#include "pages/preview/ShareView.h"
#include "pages/preview/StepsView.h"
#include "remote/helm/Manifests.h"
#include "widgets/ObjectDiffView.h"
#include "widgets/RouteDiagram.h"
#include "yaml/DataFile.h"

#include <QApplication>
#include <QClipboard>
#include <QTabWidget>

namespace pw {
namespace {

QString stepOutcome(const Step &step)
{
    if (step.status != Step::Status::Applied)
        return step.status == Step::Status::Skipped ? PreviewPage::tr("Skipped.") : PreviewPage::tr("Failed.");
    switch (step.presence) {
    case Step::Presence::NotLive:
        return PreviewPage::tr("Applied.");
    case Step::Presence::Shown:
        return PreviewPage::tr("The live object shows it.");
    case Step::Presence::Missing:
        return PreviewPage::tr("The live object lacks it.");
    case Step::Presence::Overridden:
        return PreviewPage::tr("A later step undoes it.");
    case Step::Presence::Unknown:
        break;
    }
    return {};
}

QString previewLine(const Scenario &scenario, const MeasuredPods &measured)
{
    QString subject = scenario.description();
    subject[0] = subject[0].toUpper();
    if (scenario.liveBase.isSet()) {
        return scenario.instanceType.isEmpty()
                   ? PreviewPage::tr("%1, as it is in the cluster.").arg(objectName(scenario.liveBase))
                   : PreviewPage::tr("%1, as it is in the cluster: %2.")
                         .arg(objectName(scenario.liveBase), scenario.description());
    }
    return scenario.object == Scenario::Object::Pod && !measured.isEmpty()
               ? PreviewPage::tr("%1. The operator's own part is a model, with measured sidecars.").arg(subject)
               : PreviewPage::tr("%1. The operator's own part is a model.").arg(subject);
}

} // namespace

PreviewPage::PreviewPage(Document &document, Sessions &sessions)
    : Page(document), m_scenarioBar(new ScenarioBar),
      m_backToModel(parts::pushButton("backToModel", tr("Back to the model"), this, [this] { setLiveBase({}); })),
      m_forgetMeasured(
          parts::pushButton("forgetMeasured", tr("Forget measured sidecars"), this, [this] { forgetMeasured(); })),
      m_verdict(new Banner("liveVerdict")), m_status(new Banner("previewStatus")), m_tabs(parts::tabs("previewTabs")),
      m_effects(new EffectsView), m_steps(new StepsView),
      m_containers(new RowView("containers", {tr("Container"), "CPU", tr("Memory"), tr("Devices")})),
      m_share(new ShareView), m_shareCard(new Card({}, m_share)), m_routes(new RouteDiagram),
      m_routesCard(new Card(tr("Traffic"), parts::scrolled(m_routes))), m_facts(new FactsCard(document)),
      m_diff(new ObjectDiffView), m_cause(new Banner("cause"))
{
    QVBoxLayout *layout = startLayout(tr("Preview"), tr("What the patches do to the operator's objects."));
    header().addActions({m_forgetMeasured, m_backToModel,
                         parts::pushButton("useLiveBase", tr("Use a live one…"), this, [this, &sessions] {
                             new LiveBaseDialog(this, this->document(), sessions,
                                                [this](const Value &object) { setLiveBase(object); });
                         })});
    m_content = parts::splitAcross("previewColumns", makeWords(), makeManifest(), {420, 620});
    layout->addWidget(m_scenarioBar);
    layout->addWidget(m_verdict);
    layout->addWidget(m_status);
    layout->addWidget(m_content, 1);
    for (QWidget *part : std::initializer_list<QWidget *>{m_backToModel, m_forgetMeasured, m_facts, m_routesCard})
        part->hide();

    connect(&document, &Document::wasReset, this, [this] { setLiveBase({}); });
    connect(m_scenarioBar, &ScenarioBar::changed, this, [this] {
        m_steps->rewind();
        refresh();
    });
}

QWidget *PreviewPage::makeWords()
{
    m_containers->setFrameShape(QFrame::NoFrame);
    m_containers->setEmptyText(tr("This object has no containers."));
    const auto holding = [](QWidget *view) {
        auto *holder = new QWidget;
        parts::column(holder)->addWidget(view);
        return holder;
    };
    parts::addTabs(m_tabs, {{holding(m_effects), tr("What the patches do")},
                            {m_steps, tr("Steps")},
                            {holding(m_containers), tr("Containers")}});
    auto *words = new Card({}, m_tabs);
    words->body()->setContentsMargins(theme::gap, theme::tight, theme::gap, theme::gap);
    auto *column = new QWidget;
    QVBoxLayout *layout = parts::column(column);
    layout->setSpacing(theme::margin);
    layout->addWidget(words, 1);
    layout->addWidget(m_shareCard);

    connect(m_tabs, &QTabWidget::currentChanged, this, &PreviewPage::showDiff);
    connect(m_effects, &EffectsView::chosen, this, &PreviewPage::revealChosen);
    connect(m_effects, &EffectsView::activated, this, [this] {
        if (const Cause *cause = showChosen(); cause != nullptr && !cause->path.isEmpty() && canEdit())
            emit formRequested(Path(cause->path));
    });
    connect(m_steps, &StepsView::chosen, this, [this] {
        showDiff();
        revealChosen();
    });
    return column;
}

QWidget *PreviewPage::makeManifest()
{
    const auto toggle = [this](const QString &name, const QString &text, const std::function<void(bool)> &apply) {
        QAction *action = parts::action(name, text, {}, this, {});
        action->setCheckable(true);
        connect(action, &QAction::toggled, this, apply);
        return parts::button(action);
    };
    auto *manifest = new Card(tr("Manifest"), m_diff);
    manifest->addActions({toggle("unchangedLines", tr("All lines"), [this](bool all) { m_diff->setOnlyChanges(!all); }),
                          toggle("sideBySide", tr("Side by side"), [this](bool isOn) { m_diff->setSideBySide(isOn); }),
                          parts::button(parts::action("copyManifest", tr("Copy"), "copy", this, [this] {
                              QApplication::clipboard()->setText(
                                  toYaml(document().redactor().masked(m_shown.after(currentStep()))));
                          }))});
    manifest->body()->addWidget(m_cause);
    connect(m_diff, &ObjectDiffView::changeChosen, this, &PreviewPage::traceChange);

    auto *column = new QWidget;
    QVBoxLayout *layout = parts::column(column);
    layout->setSpacing(theme::margin);
    layout->addWidget(m_facts, 2);
    layout->addWidget(m_routesCard, 2);
    layout->addWidget(manifest, 3);
    return column;
}

void PreviewPage::setLiveBase(const Value &object)
{
    m_liveBase = object.isSet() ? asItWasSent(object) : Value();
    m_scenarioBar->setVisible(!object.isSet());
    m_backToModel->setVisible(object.isSet());
    m_steps->rewind();
    refreshIfVisible();
}

void PreviewPage::showScenario(const Scenario &scenario)
{
    setLiveBase(scenario.liveBase);
    m_scenarioBar->setScenario(scenario);
}

void PreviewPage::forgetMeasured()
{
    Environment changed = environment();
    changed.values.measuredPods = {};
    document().change(m_forgetMeasured->text(), changed);
}

void PreviewPage::refresh()
{
    m_scenarioBar->setInstanceTypes(analysis().instanceTypeNames());
    m_previewing.start([this, analysis = document().analysis(), chosen = m_scenarioBar->scenario(), live = m_liveBase,
                        overlay = m_scenarioBar->advancedConfig(), pools = pricedPools(),
                        redactor = document().redactor()](const std::stop_token &) {
        Scenario scenario = live.isSet() ? scenarioOfLive(live) : chosen;
        scenario.advancedConfig =
            parseDocument(overlay, makeSource(Source::Kind::File, advancedConfigName())).value_or(Value());
        return [this, scenario, shown = ShownPreview::of(*analysis, scenario, pools, redactor)] {
            present(shown, scenario);
        };
    });
}

void PreviewPage::present(const Result<ShownPreview> &shown, const Scenario &scenario)
{
    const MeasuredPods &measured = environment().values.measuredPods;
    header().setLine(previewLine(scenario, measured));
    m_forgetMeasured->setVisible(!measured.isEmpty() && !scenario.liveBase.isSet());
    m_content->setEnabled(shown.has_value());
    showStatus(shown);
    // The last good picture of the same object stays while a value is half typed.
    if (!shown && scenario.description() == m_shown.scenario.description() && !m_shown.scenario.liveBase.isSet())
        return;
    m_shown = shown.value_or(ShownPreview{.scenario = scenario});
    m_effects->display(m_shown);
    m_steps->display(m_shown.preview.steps, document().redactor());
    showSummaries();
    showDiff();
}

void PreviewPage::showStatus(const Result<ShownPreview> &shown)
{
    const Redactor redactor = document().redactor();
    if (!shown) {
        const Error &error = shown.error();
        m_status->display(Severity::Error, redactor.masked(error.sentence()),
                          error.origin.isFile() ? tr("Show line") : QString(),
                          [this, origin = error.origin] { emit document().revealRequested(origin); });
    } else if (const Step *failed = shown->preview.failedStep()) {
        m_status->display(
            Severity::Error,
            tr("A patch fails, so the operator would not create this object. %1").arg(redactor.masked(failed->reason)),
            tr("Show patch"), [this, cause = failed->cause] {
                emit document().revealRequested(cause.origin);
                emit formRequested(cause.path);
            });
    } else {
        m_status->display(Severity::Warning, shown->preview.notes.join(u' '));
    }
}

void PreviewPage::showSummaries()
{
    const Value object = document().redactor().masked(m_shown.preview.object);
    const bool isPod = m_shown.scenario.object == Scenario::Object::Pod;
    m_containers->setRows(containerRows(object));
    m_tabs->setTabVisible(m_tabs->count() - 1, isPod);
    m_shareCard->setVisible(m_shown.share.has_value());
    m_share->display(m_shown.share.value_or(PodShare()));
    m_routesCard->setVisible(!isPod);
    m_routes->setRoutes(isPod ? std::vector<Route>() : routesOf(object));
    m_facts->setVisible(m_shown.facts.has_value());
    const PodFacts facts = m_shown.facts.value_or(PodFacts());
    m_facts->display(facts);
    m_verdict->display(facts.age == PodFacts::Age::Predates ? Severity::Warning : Severity::Info, facts.verdict);
}

int PreviewPage::currentStep() const
{
    return m_tabs->currentWidget() == m_steps ? m_steps->current() : -1;
}

void PreviewPage::showDiff()
{
    const int step = currentStep();
    const Redactor redactor = document().redactor();
    m_diff->setTitles(step < 0 ? tr("Before the patches") : tr("Before this step"),
                      step < 0 ? tr("After the patches") : tr("After this step"));
    m_diff->setObjects(redactor.masked(m_shown.before(step)), redactor.masked(m_shown.after(step)),
                       sourceNotes(m_shown, step));
    showChosen();
}

const Cause *PreviewPage::showChosen()
{
    m_diff->highlight({});
    if (currentStep() >= 0) {
        const Step &step = m_shown.preview.steps.at(static_cast<size_t>(currentStep()));
        showCause((stepOutcome(step) + u' ' + document().redactor().masked(step.reason)).trimmed(), step.cause,
                  step.status == Step::Status::Failed ? Severity::Error : Severity::Info);
        return &step.cause;
    }
    if (const int row = m_effects->currentIndex().row(); row >= 0 && m_tabs->currentIndex() == 0) {
        const Effect &effect = m_shown.effects.at(static_cast<size_t>(row));
        const Cause &cause = m_shown.mainStepOf(effect.steps).cause;
        m_diff->highlight(effect.places);
        showCause({}, cause);
        return &cause;
    }
    m_cause->clear();
    return nullptr;
}

void PreviewPage::revealChosen()
{
    if (const Cause *cause = showChosen())
        emit causeChosen(cause->origin);
    m_diff->scrollToHighlight();
}

void PreviewPage::showCause(const QString &sentence, const Cause &cause, Severity severity)
{
    const QString source = cause.path.isEmpty() ? tr("From %1.").arg(cause.origin.shortText())
                           : cause.origin.isUsers()
                               ? tr("From %1 (%2).").arg(cause.origin.shortText(), cause.path.text())
                               : tr("From the chart's default for %1.").arg(cause.path.text());
    const QString text = (sentence + u' ' + source).trimmed();
    if (!cause.path.isEmpty() && canEdit())
        m_cause->display(severity, text, tr("Edit"), [this, path = cause.path] { emit formRequested(path); });
    else if (analysis().values().layerOf(cause.origin) >= 0)
        m_cause->display(severity, text, tr("Show line"),
                         [this, origin = cause.origin] { emit document().revealRequested(origin); });
    else
        m_cause->display(severity, text);
}

void PreviewPage::traceChange(const Path &path, bool isAdded)
{
    const auto effect = std::ranges::find_if(m_shown.effects, [&](const Effect &each) {
        return isAdded && std::ranges::any_of(each.places, [&](const Path &place) { return path.startsWith(place); });
    });
    if (currentStep() < 0) {
        const QSignalBlocker quiet(m_effects);
        m_effects->setCurrentIndex(m_effects->model()->index(static_cast<int>(effect - m_shown.effects.begin()), 0));
        showChosen();
    }
    const Value &part = (isAdded ? m_shown.after(currentStep()) : m_shown.before(currentStep())).at(path);
    const Step *step = isAdded ? m_shown.preview.writerOf(part) : m_shown.preview.removerOf(part);
    if (step == nullptr) {
        m_cause->display(Severity::Info, tr("This line only moved."));
        return;
    }
    const Cause cause = isAdded ? Preview::causeOf(*step, part) : step->cause;
    showCause({}, cause);
    emit causeChosen(cause.origin);
}

} // namespace pw
