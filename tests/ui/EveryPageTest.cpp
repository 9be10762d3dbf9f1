#include "base/Language.h"
#include "itemmodels/RowView.h"
#include "support/ArmStandIn.h"
#include "support/StandInPrograms.h"
#include "ui/Session.h"
#include "ui/WindowFaults.h"
#include "widgets/TabOrder.h"
#include "wizard/WizardRun.h"

#include <QAction>
#include <QDialog>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QTabWidget>

namespace pw::test {
namespace {

template<class T>
QList<QPointer<T>> guarded(const QWidget &window)
{
    const QList<T *> children = window.findChildren<T *>();
    return {children.begin(), children.end()};
}

/// Whether the action belongs to the window or to a part of it that is in sight.
bool isOffered(const QAction &action)
{
    const QObject *owner = action.parent();
    while (!owner->isWidgetType() || owner->inherits("QMenu"))
        owner = owner->parent();
    return qobject_cast<const QWidget *>(owner)->isVisible();
}

/// Gathers what is wrong with the window and its dialogs, place by place.
class Inspection {
public:
    using Check = QStringList (*)(QWidget &);

    /// `language` names the pictures; without it none are taken.
    explicit Inspection(Check check, QString language = {}) : m_check(check), m_language(std::move(language)) {}

    /// The welcome page, each page and tab of the sample, the dialogs that these open, and the set-up's steps.
    QString faults()
    {
        // Whatever a button would start is then missing.
        const StandInPrograms programs;
        programs.hideAll();
        qunsetenv("PODWRIGHT_HELM");
        visitPages();
        visitEnvironments();
        visitSetup();
        if (m_dialogs.size() < 15)
            m_faults << "Only these dialogs opened: " + m_dialogs.values().join(u' ');
        return m_faults.join(u'\n');
    }

private:
    void look(Session &session, QWidget &window, const QString &place)
    {
        session.settle();
        if (!m_language.isEmpty())
            session.capture(QString("every-%1-%2").arg(m_language).arg(++m_places, 2, 10, QChar(u'0')));
        for (const QString &fault : m_check(window))
            m_faults << place + ": " + fault;
    }

    void visitDialog(Session &session, const QString &label, const std::function<void()> &open)
    {
        if (!label.contains(u'…'))
            return;
        open();
        session.settle();
        for (QDialog *dialog : session.window.findChildren<QDialog *>()) {
            const QString name = dialog->objectName() + u'/' + dialog->windowTitle();
            if (dialog->isVisible() && !m_dialogs.contains(name)) {
                m_dialogs << name;
                look(session, *dialog, name);
            }
            dialog->close();
        }
        session.window.activateWindow();
        session.settle();
    }

    void visitPage(Session &session, const QString &place)
    {
        look(session, session.window, place);
        for (const QPointer<QAction> &action : guarded<QAction>(session.window)) {
            if (action && action->isEnabled() && !m_triggered.contains(action) && isOffered(*action)) {
                m_triggered << action;
                visitDialog(session, action->text(), [&] { action->trigger(); });
            }
        }
        for (const QPointer<QPushButton> &button : guarded<QPushButton>(session.window)) {
            if (button && button->isVisible())
                visitDialog(session, button->text(), [&] { button->click(); });
        }
    }

    void visitPages()
    {
        Session session;
        session.window.resize(smallScreen);
        look(session, session.window, "Welcome");
        session.window.workspace().openSample("aks");
        Environment input = session.window.document().environment();
        input.cloudResources = {ArmStandIn::sample("AWS")};
        input.target.kind = Target::Kind::Helm;
        session.window.document().change("Test", input);
        session.settle();
        auto *sidebar = session.find<QListWidget>("sidebar");
        for (int page = 0; page < sidebar->count(); ++page) {
            sidebar->setCurrentRow(page);
            visitPage(session, sidebar->item(page)->text());
            sidebar->setCurrentRow(page);
            for (QTabWidget *tabs : session.window.findChildren<QTabWidget *>()) {
                for (int tab = 1; tabs->isVisible() && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    visitPage(session, sidebar->item(page)->text() + " > " + tabs->tabText(tab));
                }
            }
            auto *steps = session.window.findChild<RowView *>("resourceSteps");
            for (int step = 0; steps != nullptr && steps->isVisible() && step < steps->rowCount(); ++step) {
                steps->setCurrentPosition(step);
                visitPage(session, "Cloud resources > " + steps->currentRow().cells.front().text);
            }
        }
    }

    void visitEnvironments()
    {
        Session session;
        session.window.resize(smallScreen);
        session.window.workspace().openSample("environments");
        session.window.document().typeText(1, "global: [");
        session.trigger("pageEnvironments");
        look(session, session.window, "Environments of the sample");
        for (const char *name : {"editEnvironment", "duplicateEnvironment"})
            visitDialog(session, "…", [&] { session.trigger(name); });
    }

    void visitSetup()
    {
        WizardRun run;
        const auto next = [&] {
            look(run.session, *run.session.find<QWidget>("setupWizard"), "Set-up");
            run.next();
        };
        next();
        run.click("offline");
        run.pick("provider", "AWS");
        run.type("region", "eu-west-1");
        run.session.prompts.files << run.session.folder.write("p.yaml", "pools: [{name: cpu, size: m6i.4xlarge}]");
        run.session.trigger("setupWizard/importPools");
        next();
        look(run.session, *run.session.find<QWidget>("setupWizard"), "Set-up");
        run.click("pasteId");
        run.type("deploymentId", "cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe");
        next();
        run.type("global.auth.iamIdentity", "arn:aws:iam::402718365194:role/ray");
        while (run.setup().stage != Setup::Stage::Deploy)
            next();
        run.type("folder", run.session.folder.path("exported"));
        run.click("exportFolder");
        next();
        next();
    }

    Check m_check;
    QString m_language;
    QStringList m_faults;
    QSet<QString> m_dialogs;
    QSet<const QAction *> m_triggered;
    int m_places = 0;
};

} // namespace

class EveryPageTest : public QObject {
    Q_OBJECT

private slots:
    /// First, and German before the others: the catalogues keep the language in which they are first read.
    void nothingIsClippedOnASmallScreen()
    {
        for (const char *language : {"de", "ja", "en"}) {
            QObject translators;
            installLanguage(language, &translators);
            const QString faults = Inspection(clippedParts, language).faults();
            QVERIFY2(faults.isEmpty(), qPrintable(language + ("\n" + faults)));
        }
    }

    void everyControlHasAnAccessibleName()
    {
        const QString faults = Inspection(unnamedControls).faults();
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void everyEmptyTableSaysWhatToDo()
    {
        const QString faults = Inspection(unexplainedEmptyTables).faults();
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void tabGoesOnFromEveryControl()
    {
        const QString faults = Inspection(tabTraps).faults();
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void tabReachesThePageBeforeTheYamlAndTheProblems()
    {
        Session session({minimalValues()});
        session.openPage("Export");
        session.trigger("showYaml");
        QStringList names;
        for (const QWidget *stop : tabStops(&session.window))
            names << stop->objectName();
        PW_VERIFY_CONTAINS(names.join(u' '), "sidebar copyExport saveExport exportFormat exportText layerTabs");
    }
};

PW_REGISTER_TEST(EveryPageTest)

} // namespace pw::test

#include "EveryPageTest.moc"
