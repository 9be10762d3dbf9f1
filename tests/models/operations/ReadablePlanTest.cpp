#include "operations/Outline.h"
#include "support/Fixtures.h"

namespace pw::test {

/// How differences are put into words, apart from any cluster.
class ReadablePlanTest : public QObject {
    Q_OBJECT

    static Value configMap(const char *key, const QString &text, const char *chart = "op-1")
    {
        return Map{{"kind", "ConfigMap"},
                   {"metadata", Map{{"name", "m"}, {"labels", Map{{"helm.sh/chart", chart}}}}},
                   {"data", Map{{key, text}}}};
    }

    static QString textOf(const Value &before, const Value &after)
    {
        return differencesText(manifestDifferences({before}, {after}, Redactor::of(QStringList{"planted-secret"})));
    }

    /// A patch for each word, with an operation that adds a label for each of its letters.
    static QString patches(const QString &words)
    {
        QString text = "# A line of blanks keeps this from being a block scalar.\n  \n";
        for (const QString &word : words.split(u' ')) {
            text += "- kind: Pod\n  patch:\n";
            for (const QChar letter : word)
                text +=
                    QString("  - {op: add, path: /metadata/labels/%1, value: v%2}\n").arg(letter.toLower()).arg(letter);
        }
        return text;
    }

private slots:
    void patchesAreToldApart_data()
    {
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("headings");
        QTest::newRow("inserted") << "a x bc d"
                                  << "@@ Added patch 2: x @@";
        QTest::newRow("removed") << "bc d"
                                 << "@@ Removed patch 1: a @@";
        QTest::newRow("changed behind an insertion") << "a x bC d"
                                                     << "@@ Added patch 2: x @@@@ Changed patch 3: b, c @@";
        QTest::newRow("gains an operation") << "a bcx d"
                                            << "@@ Changed patch 2: b, c, x @@";
        QTest::newRow("replaced") << "a x d"
                                  << "@@ Removed patch 2: b, c @@@@ Added patch 2: x @@";
        QTest::newRow("moved") << "bc d a"
                               << "@@ Moved patch 1 to place 3: a @@";
    }

    void patchesAreToldApart()
    {
        QFETCH(QString, after);
        QFETCH(QString, headings);
        const QString text =
            textOf(configMap("patches.yaml", patches("a bc d")), configMap("patches.yaml", patches(after)));
        QCOMPARE(text.split(u'\n').filter("@@").join(QString()), headings);
    }

    void aChangedPatchShowsOnlyItsChangedOperations()
    {
        QCOMPARE(textOf(configMap("patches.yaml", patches("a bc d")), configMap("patches.yaml", patches("a bC d"))),
                 "--- Changed: ConfigMap/m\n"
                 "@@ Changed patch 2: b, c @@\n"
                 "  kind: Pod\n"
                 "  patch:\n"
                 "    - op: add\n"
                 "      path: /metadata/labels/c\n"
                 "-     value: vc\n"
                 "+     value: vC\n"
                 "2 other patches unchanged.\n\n");
    }

    void instanceTypesAreComparedByNameInAnyOrder()
    {
        const Value before = configMap("instance_types.yaml", "{a: {CPU: 1}, b: {CPU: 2}, c: {CPU: 3}}");
        QCOMPARE(textOf(before, configMap("instance_types.yaml", "{c: {CPU: 3}, b: {CPU: 2}, a: {CPU: 1}}")), "");
        QCOMPARE(textOf(before, configMap("instance_types.yaml", "{c: {CPU: 4}, b: {CPU: 2}}")),
                 "--- Changed: ConfigMap/m\n@@ Removed instance type a @@\n- CPU: 1\n"
                 "@@ Changed instance type c @@\n- CPU: 3\n+ CPU: 4\n1 other instance type unchanged.\n\n");
    }

    void otherTextIsComparedLineByLine()
    {
        const QString start = "\n  \n" + QString("a long line \n").repeated(50);
        const QString text = textOf(configMap("run.sh", start + "one"), configMap("run.sh", start + "two"));
        QVERIFY2(text.size() < 200 && text.contains("two"), qPrintable(text));
    }

    void aSecretInAPatchStaysMasked()
    {
        const QString patch = "[{kind: Pod, patch: [{op: add, path: /planted-secret, value: planted-secret}]}]";
        const QString text = textOf(configMap("patches.yaml", "[]"), configMap("patches.yaml", patch));
        QVERIFY2(text.contains("Added patch 1") && !text.contains("planted"), qPrintable(text));
    }

    void onlyTheObjectsOwnChartLabelIsFolded()
    {
        QCOMPARE(textOf(configMap("k", "v"), configMap("k", "v", "op-2")),
                 "--- Only the chart's label changes in 1 object.\n");
        PW_VERIFY_CONTAINS(textOf(configMap("k", "v"), configMap("k", "w", "op-2")), "Changed: ConfigMap/m");
        const QByteArray deployment = "{kind: Deployment, spec: {template: {metadata: {labels: {helm.sh/chart: ";
        PW_VERIFY_CONTAINS(textOf(yaml(deployment + "a}}}}}"), yaml(deployment + "b}}}}}")), "Changed: Deployment");
    }

    void theOutlineListsEachObjectWithItsState()
    {
        using enum Difference::State;
        const Differences objects{{.subject = "Role/a", .state = Relabelled},
                                  {.subject = "ConfigMap/b"},
                                  {.kind = Change::Added, .subject = "Secret/c", .state = Missing},
                                  {.subject = "Role/d", .state = Relabelled},
                                  {.kind = Change::Added, .subject = "Job/e", .state = Hook}};
        QCOMPARE(Outline::of({.sections = {{.objects = objects, .unchanged = 5}}}).text(),
                 "  change  ConfigMap/b\n  missing Secret/c\n  hook    Job/e\n  label   2 objects\n"
                 "1 to repair, 1 to change, 2 to relabel, 5 unchanged\n");
    }
};

PW_REGISTER_TEST(ReadablePlanTest)

} // namespace pw::test

#include "ReadablePlanTest.moc"
