#pragma once

#include "document/Sessions.h"
#include "itemmodels/RowView.h"
#include "pages/preview/ShownPreview.h"
#include "widgets/Banner.h"
#include "widgets/Page.h"

class QTabWidget;

namespace pw {

class Card;
class EffectsView;
class FactsCard;
class ObjectDiffView;
class RouteDiagram;
class ScenarioBar;
class ShareView;
class StepsView;

/// What the patches do to one of the operator's objects, modelled or live: in words, as a diff, and step by step.
class PreviewPage : public Page {
    Q_OBJECT

public:
    PreviewPage(Document &document, Sessions &sessions);
    /// One with a live base shows that object.
    void showScenario(const Scenario &scenario);

signals:
    /// The YAML follows, but is not opened for it.
    void causeChosen(const pw::Origin &origin);

protected:
    void refresh() override;

private:
    QWidget *makeWords();
    QWidget *makeManifest();
    /// Absent for the model.
    void setLiveBase(const Value &object);
    void forgetMeasured();
    void present(const Result<ShownPreview> &shown, const Scenario &scenario);
    void showStatus(const Result<ShownPreview> &shown);
    void showSummaries();
    void showDiff();
    /// Says what causes the chosen effect or step, and gives that cause; null if none is chosen.
    const Cause *showChosen();
    void revealChosen();
    void traceChange(const Path &path, bool isAdded);
    void showCause(const QString &sentence, const Cause &cause, Severity severity = Severity::Info);
    /// The index of the step being looked at, or -1 for all steps together.
    [[nodiscard]] int currentStep() const;

    ScenarioBar *m_scenarioBar;
    QPushButton *m_backToModel;
    QPushButton *m_forgetMeasured;
    Banner *m_verdict;
    Banner *m_status;
    QWidget *m_content = nullptr;
    QTabWidget *m_tabs;
    EffectsView *m_effects;
    StepsView *m_steps;
    RowView *m_containers;
    ShareView *m_share;
    Card *m_shareCard;
    RouteDiagram *m_routes;
    Card *m_routesCard;
    FactsCard *m_facts;
    ObjectDiffView *m_diff;
    Banner *m_cause;

    Value m_liveBase;
    ShownPreview m_shown;
    LatestJob m_previewing{this};
};

} // namespace pw
