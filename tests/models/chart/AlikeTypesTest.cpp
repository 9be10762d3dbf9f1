#include "chart/analysis/AlikeTypes.h"
#include "base/Json.h"
#include "base/Tree.h"
#include "checks/review/ValueChanges.h"
#include "support/Fixtures.h"
#include "support/RandomValues.h"

namespace pw::test {
namespace {

/// What the user's patches do to a type's pod.
QString patchEffectOn(const QString &type, const Analysis &plain, const Analysis &patched)
{
    const Result<Value> pod = patched.sentObject({.instanceType = type});
    QString text = pod ? QString() : pod.error().message;
    for (const ValueChange &change :
         pod ? valueChanges(*plain.sentObject({.instanceType = type}), *pod) : std::vector<ValueChange>())
        text += change.place + toJson(List{change.before, change.after});
    return text;
}

} // namespace

class AlikeTypesTest : public QObject {
    Q_OBJECT

private slots:
    void patchesDoTheSameToAllOfAGroup()
    {
        const QList<QByteArray> operations{
            "{op: add, path: /metadata/labels/a, value: b}",
            "{op: add, path: /spec/nodeSelector/pool, value: p1}",
            "{op: remove, path: /spec/nodeSelector/pool}",
            "{op: add, path: /spec/tolerations/-, value: {key: t1, operator: Exists}}",
            "{op: remove, path: /spec/tolerations/2}",
            "{op: add, path: /spec/containers/0/resources/limits/memory, value: 8Gi}",
            "{op: remove, path: /spec/containers/0}",
            "{op: add, path: /spec/containers/-, value: {name: s, image: s}}",
            "{op: copy, from: /metadata/annotations/anyscale.com~1instance-type, path: /metadata/labels/t}",
            "{op: replace, path: /metadata/annotations, value: {}}"};
        const QList<QByteArray> selectors{"''", "''", "'anyscale.com/instance-type in (t1, t2)'",
                                          "'anyscale.com/instance-type != t3'", "'!anyscale.com/accelerator-type'"};
        int shared = 0;
        for (quint32 seed = 0; seed < 150; ++seed) {
            RandomValues random(seed);
            QByteArray types = "workloads:\n  instanceTypes:\n    additional:\n";
            for (int index = 0; index < 8; ++index) {
                types += "      t" + QByteArray::number(index)
                         + ": {resources: {CPU: 2, memory: " + random.pick<QByteArray>({"8Gi", "16Gi"})
                         + random.pick<QByteArray>({"}", "}", ", GPU: 1, accelerators: [L4]}"})
                         + random.pick<QByteArray>({"", ", nodeSelector: {pool: p1}", ", nodeSelector: {pool: p2}"})
                         + random.pick<QByteArray>({"", ", tolerations: [{key: t1, operator: Exists}]"}) + "}\n";
            }
            QByteArray patches = "patches:\n";
            for (int count = 1 + random.below(2); count > 0; --count)
                patches += "- {kind: Pod, selector: " + random.pick(selectors) + ", patch: [" + random.pick(operations)
                           + "]}\n";
            const AnalysisPtr plain = analyse({minimalValues(), types});
            const AnalysisPtr patched = analyse({minimalValues(), types, patches});
            const AlikeTypes alike(*patched);
            for (const QString &type : patched->instanceTypeNames()) {
                shared += alike.standInFor(type) == type ? 0 : 1;
                QVERIFY2(patchEffectOn(type, *plain, *patched)
                             == patchEffectOn(alike.standInFor(type), *plain, *patched),
                         type.toUtf8() + '\n' + types + patches);
            }
        }
        QVERIFY(shared > 500);
    }

    void listsThatShareTheirItemsStayApart()
    {
        RandomValues random(1);
        QList<std::pair<Value, List>> lists{{List(), {}}};
        for (int step = 0; step < 2000; ++step) {
            auto [list, items] = random.oneIn(10) ? random.pick(lists) : lists.last();
            items.emplace_back(step);
            lists.emplace_back(list.appended(step), items);
        }
        for (const auto &[list, items] : lists) {
            QCOMPARE(list.size(), static_cast<int>(items.size()));
            QVERIFY(list.item(list.size()).isAbsent() && list.item(-1).isAbsent());
            QVERIFY(list.list() == items);
        }
    }
};

PW_REGISTER_TEST(AlikeTypesTest)

} // namespace pw::test

#include "AlikeTypesTest.moc"
