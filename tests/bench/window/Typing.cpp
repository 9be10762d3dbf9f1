#include "bench/window/WindowBench.h"

#include <QAbstractItemView>
#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

#include <cstdio>

namespace pw::bench {
namespace {

QLineEdit *focusedField(BenchWindow &bench, const QString &name)
{
    auto *named = bench.window.findChild<QWidget *>(name);
    auto *edit = named->inherits("QLineEdit") ? qobject_cast<QLineEdit *>(named) : named->findChild<QLineEdit *>();
    edit->setFocus();
    edit->selectAll();
    return edit;
}

void showType(BenchWindow &bench, int row)
{
    auto *table = bench.window.findChild<QAbstractItemView *>("instanceTypes");
    table->setCurrentIndex(table->model()->index(row, 0));
}

/// Notes what a label says each time that it is painted.
class PaintWatch : public QObject {
public:
    explicit PaintWatch(QLabel *label) : painted(label->text()), m_label(label) { label->installEventFilter(this); }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Paint)
            painted = m_label->text();
        return false;
    }

    QString painted;

private:
    QLabel *m_label;
};

} // namespace

bool benchTyping()
{
    BenchWindow bench(valuesWithTypes(100));
    bench.window.document().setPools("Pools", poolsForTypes(7));
    bench.trigger("pageTypes");
    showType(bench, 50);
    bench.settle();
    // The share of a node comes from the patched pod, so it is the end of the whole way.
    PaintWatch share(bench.window.findChild<QLabel *>("fitNote"));
    std::vector<double> times;
    for (int run = 0; run < 41; ++run) {
        QLineEdit *cores = focusedField(bench, "cpu");
        bench.settle();
        const QString shown = share.painted;
        times.push_back(elapsedMs([&] {
            QTest::keyClick(cores, run % 2 == 0 ? '2' : '9');
            while (share.painted == shown)
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }));
    }
    bench.settle();
    const QStringList helm = starterChartCommand(bench.folder);
    return reportRatio("Key press to the painted fit of the patched pod, 100 instance types", median(times),
                       "helm template of the starter chart, same values",
                       medianMs(30, [&] { mustRun(helm, bench.folder); }), 3);
}

bool benchEditingStalls()
{
    constexpr double mostMs = 50;
    BenchWindow bench(valuesWithTypes(1000));
    bench.window.document().setPools("Pools", poolsForTypes(50));
    bench.settle();
    bool isMet = true;
    const auto measure = [&](const char *name, const std::function<void()> &action) {
        const double longest = bench.longestStallMs(action);
        std::printf("%-48s GUI thread busy for at most %6.1f ms (target %.0f)\n", name, longest, mostMs);
        isMet = isMet && longest <= mostMs;
    };
    const auto command = [&](const char *name) {
        return [&bench, name] { bench.window.findChild<QAction *>(name)->trigger(); };
    };
    const auto key = [&](const char *field, char letter) {
        return [&bench, field, letter] { QTest::keyClick(focusedField(bench, field), letter); };
    };
    measure("Open Instance types, 1,000 types and 50 pools", command("pageTypes"));
    measure("Choose a type", [&] { showType(bench, 900); });
    measure("Type its CPU", key("cpu", '7'));
    measure("Undo", command("undo"));
    measure("Filter the types", key("typeFilter", '9'));
    measure("Open Add", command("addType"));
    bench.window.findChild<QWidget *>("newTypeDialog")->close();
    measure("Open Patches", command("pagePatches"));
    measure("Type a selector", key("selectorText", 'a'));
    measure("Open Values", command("pageValues"));
    measure("Type a value", key("global.aws.region", 'a'));
    measure("Search the values", key("valuesSearch", 'e'));
    measure("Type in the YAML", [&] { QTest::keyClick(bench.window.findChild<QWidget *>("yamlEditor"), ' '); });
    measure("Open Find", command("findInYaml"));
    measure("Find in the YAML", key("findText", 'e'));
    return isMet;
}

} // namespace pw::bench
