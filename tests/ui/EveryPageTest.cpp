#include "io/Language.h"
#include "ui/Session.h"
#include "widgets/TabOrder.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabWidget>

namespace pw::test {
namespace {

/// What a screen of 1366×768 leaves beside a panel and the title bar.
constexpr QSize smallScreen(1366, 700);

QString describe(const QWidget *widget)
{
    QStringList names;
    for (const QObject *each = widget; each != nullptr && names.size() < 4; each = each->parent())
        names.prepend(each->objectName().isEmpty() ? each->metaObject()->className() : each->objectName());
    return names.join(u'/');
}

/// Looks at the welcome page, then at each page and tab of the sample, and gives all that `faultsOf` finds.
QString faultsOnEveryPage(const std::function<QStringList(MainWindow &)> &faultsOf)
{
    Session session;
    session.window.resize(smallScreen);
    QStringList faults;
    const auto look = [&](const QString &place) {
        session.settle();
        for (const QString &fault : faultsOf(session.window))
            faults << place + ": " + fault;
    };
    look("Welcome");
    session.window.workspace().openSample("aks");
    session.settle();
    auto *sidebar = session.find<QListWidget>("sidebar");
    for (int page = 0; page < sidebar->count(); ++page) {
        sidebar->setCurrentRow(page);
        look(sidebar->currentItem()->text());
        for (QTabWidget *tabs : session.window.findChildren<QTabWidget *>()) {
            for (int tab = 1; tabs->isVisible() && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                look(sidebar->currentItem()->text() + " > " + tabs->tabText(tab));
            }
        }
    }
    return faults.join(u'\n');
}

QStringList unnamedControls(MainWindow &window)
{
    QStringList faults;
    for (QWidget *stop : tabStops(&window)) {
        const QAccessibleInterface *accessible = QAccessible::queryAccessibleInterface(stop);
        if (accessible->text(QAccessible::Name).isEmpty() && qobject_cast<QTabBar *>(stop) == nullptr)
            faults << describe(stop);
    }
    return faults;
}

QStringList tabTraps(MainWindow &window)
{
    QStringList faults;
    for (QWidget *stop : tabStops(&window)) {
        stop->setFocus();
        // Taking the focus may bring up more controls. In the editor Tab indents, and Esc leaves it.
        const QList<QWidget *> stops = tabStops(&window);
        if (!stops.contains(stop) || stop->objectName() == u"yamlEditor")
            continue;
        QTest::keyClick(stop, Qt::Key_Tab);
        if (window.focusWidget() != stops[(stops.indexOf(stop) + 1) % stops.size()])
            faults << describe(stop);
    }
    return faults;
}

QStringList clippedParts(MainWindow &window)
{
    QStringList faults;
    if (const QSize needed = window.minimumSizeHint(); needed.expandedTo(smallScreen) != smallScreen)
        faults << QString("the window needs %1×%2").arg(needed.width()).arg(needed.height());
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        const auto *area = qobject_cast<const QScrollArea *>(widget);
        const auto *label = qobject_cast<const QLabel *>(widget);
        const auto *button = qobject_cast<const QAbstractButton *>(widget);
        const bool isOneLine = (label != nullptr && !label->wordWrap())
                               || (button != nullptr && !button->text().isEmpty()
                                   && !button->inherits("QLineEditIconButton") && !button->hasHeightForWidth());
        if (widget->isVisible()
            && ((area != nullptr && area->horizontalScrollBar()->maximum() > 0)
                || (isOneLine && widget->width() < widget->minimumSizeHint().width())))
            faults << describe(widget);
    }
    return faults;
}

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
            const QString faults = faultsOnEveryPage(clippedParts);
            QVERIFY2(faults.isEmpty(), qPrintable(language + ("\n" + faults)));
        }
    }

    void everyControlHasAnAccessibleName()
    {
        const QString faults = faultsOnEveryPage(unnamedControls);
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void tabGoesOnFromEveryControl()
    {
        const QString faults = faultsOnEveryPage(tabTraps);
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void tabReachesThePageBeforeTheYamlAndTheProblems()
    {
        Session session({minimalValues()});
        session.openPage("Export");
        QStringList names;
        for (const QWidget *stop : tabStops(&session.window))
            names << stop->objectName();
        PW_VERIFY_CONTAINS(names.join(u' '), "sidebar exportFormat copyExport saveExport exportText layerTabs");
    }
};

PW_REGISTER_TEST(EveryPageTest)

} // namespace pw::test

#include "EveryPageTest.moc"
