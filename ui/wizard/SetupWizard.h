#pragma once

#include "widgets/Banner.h"
#include "wizard/SetupDraft.h"

#include <QDialog>

class QStackedWidget;

namespace pw {

class KeyRow;
class OutlineList;
class PageHeader;
class SetupStep;

/// The guided set-up: the steps in a row, Back and Next. It edits the window's document, and holds no rules.
class SetupWizard : public QDialog {
    Q_OBJECT

public:
    SetupWizard(QWidget *parent, const Setup &setup, Document &document, Sessions &sessions, QSettings &settings);

    [[nodiscard]] const Setup &setup() const { return m_draft->setup(); }
    /// Closing keeps the draft. It is refused while a change is being made.
    void reject() override;

signals:
    /// The folder is written, and its project is to be opened.
    void completed(const QString &projectFile, const QString &environment, const pw::Value &secrets);

private:
    [[nodiscard]] SetupStep *makeStep(Setup::Stage stage);

    void showStage(int stage);
    void showState();
    void showStages();
    void complete();

    SetupDraft *m_draft;
    OutlineList *m_stages;
    PageHeader *m_header;
    QStackedWidget *m_steps;
    /// Made when first shown.
    QHash<int, SetupStep *> m_made;
    /// For a set-up that is resumed after the step that asks for it.
    KeyRow *m_token;
    Banner *m_objection;
    QPushButton *m_back;
    QPushButton *m_next;
};

} // namespace pw
