#pragma once

#include "document/ClusterSession.h"
#include "itemmodels/RowView.h"
#include "widgets/Banner.h"
#include "widgets/Page.h"

class QCheckBox;
class QStackedWidget;
class QTabWidget;

namespace pw {

class ObjectDiffView;
class PodPicture;
class RouteDiagram;
class ScenarioBar;

/// One of the operator's objects before and after the patches, step by step, and as a picture.
class PreviewPage : public Page {
    Q_OBJECT

public:
    PreviewPage(Document &document, ClusterSession &cluster);
    void showScenario(const Scenario &scenario);

protected:
    void refresh() override;

private:
    QWidget *makeChanges();
    /// Absent for the model.
    void setLiveBase(const Value &object);
    void present(const Result<Preview> &preview, const Scenario &scenario, const Shape &shape);
    void fillSteps();
    void showStep();
    void showPicture();
    void stepBy(int rows);
    void traceChange(const Path &path, bool isAdded);
    void showCause(const QString &sentence, const Cause &cause, Severity severity = Severity::Info);
    /// The index of the step being looked at, or -1 for all steps together.
    [[nodiscard]] int currentStep() const;
    [[nodiscard]] const Value &objectBefore(int step) const;
    [[nodiscard]] const Value &objectAfter(int step) const;

    ScenarioBar *m_scenarioBar;
    Banner *m_liveNote;
    Banner *m_status;
    QTabWidget *m_tabs;
    ObjectDiffView *m_diff;
    Banner *m_cause;
    RowView *m_steps;
    QCheckBox *m_showsSkipped;
    QStackedWidget *m_pictures;
    RouteDiagram *m_routes;
    PodPicture *m_podPicture = nullptr;

    Value m_liveBase;
    Preview m_preview;
    Scenario m_scenario;
    Shape m_shape;
    LatestJob m_previewing{this};
};

} // namespace pw
