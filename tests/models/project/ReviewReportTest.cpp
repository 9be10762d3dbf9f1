#include "project/replies/ReviewReport.h"
#include "support/Fixtures.h"

#include <QRegularExpression>

namespace pw::test {
namespace {

QByteArray podPatch(const QByteArray &operations, const QByteArray &selector = {})
{
    return "patches: [{kind: Pod, selector: '" + selector + "', patch: [" + operations + "]}]\n";
}

QByteArray typeWith(const QByteArray &spec)
{
    return "workloads: {instanceTypes: {additional: {big: " + spec + "}}}\n";
}

Comparison compared(const QByteArray &before, const QByteArray &after, const List &pools = {},
                    Secrets secrets = Secrets::Masked)
{
    Environment input = inputOf({minimalValues(), after});
    input.pools = NodePool::listFrom(pools).value();
    return compareByEffect({inputOf({minimalValues(), before}).values}, {input.values, input.surroundings()}, secrets)
        .value();
}

QString rowsOf(const Comparison &comparison, const QString &id)
{
    QStringList lines;
    for (const Comparison::Row &row : std::ranges::find(comparison.sections, id, &Comparison::Section::id)->rows)
        lines << QStringList{changeName(row.kind), row.subject, row.place, row.before, row.after}.join(u'|');
    return lines.join(u'\n');
}

} // namespace

class ReviewReportTest : public QObject {
    Q_OBJECT

private slots:
    void sameEffectIsNoChange_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("a default written out") << QByteArray() << QByteArray("operator: {replicas: 1} # as ever\n");
        QTest::newRow("another spelling of a quantity")
            << typeWith("{resources: {CPU: 4, memory: 16Gi}}") << typeWith("{resources: {memory: 16384Mi, CPU: 4}}");
        const QByteArray first = "{op: add, path: /spec/tolerations/-, value: {key: a, operator: Exists}}";
        const QByteArray second = "{op: add, path: /spec/tolerations/-, value: {key: b, operator: Exists}}";
        QTest::newRow("tolerations in another order")
            << podPatch(first + ", " + second) << podPatch(second + ", " + first);
        QTest::newRow("a finding that only moves") << QByteArray("colour: red\n") << QByteArray("\n\ncolour: red\n");
    }

    void sameEffectIsNoChange()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        const Comparison comparison = compared(before, after);
        QVERIFY2(comparison.changeCount() == 0, qPrintable(markdownReport(comparison)));
    }

    void aPatchIsOneRowForAllThePodsThatItReaches()
    {
        const QByteArray label = "{op: add, path: /metadata/labels/team, value: ml}";
        QCOMPARE(rowsOf(compared({}, podPatch(label)), "pods"), "added|All instance types|metadata.labels.team||ml");
        QCOMPARE(rowsOf(compared(podPatch(label, "anyscale.com/market-type in (SPOT)"), {}), "pods"),
                 "removed|All instance types (spot)|metadata.labels.team|ml|");
        QCOMPARE(rowsOf(compared({}, podPatch(label, "anyscale.com/instance-type in (2CPU-8GB)")), "pods"),
                 "added|2CPU-8GB|metadata.labels.team||ml");
    }

    void aFailingPatchShowsAsAPodThatIsNotCreated()
    {
        const QByteArray failing = podPatch("{op: remove, path: /metadata/labels/nothing}");
        PW_VERIFY_CONTAINS(rowsOf(compared({}, failing), "pods"), "|Created.|Not created.");
        PW_VERIFY_CONTAINS(rowsOf(compared({}, failing), "findings"), "added|error: ");
        PW_VERIFY_CONTAINS(rowsOf(compared(failing, {}), "findings"), "removed|error: ");
    }

    void aLargerTypeChangesItsPodAndItsFit()
    {
        const List pools = yaml("[{name: d16, size: m5.4xlarge, count: 1}]").list();
        const QByteArray small = typeWith("{resources: {CPU: 14, memory: 48Gi}}");
        const Comparison comparison = compared(small, typeWith("{resources: {CPU: 16, memory: 48Gi}}"), pools);
        QCOMPARE(rowsOf(comparison, "instanceTypes"), "changed|big|resources.CPU|14|16");
        PW_VERIFY_CONTAINS(rowsOf(comparison, "pods"),
                           "changed|big (head)|spec.containers[ray].resources.requests.cpu|");
        PW_VERIFY_CONTAINS(rowsOf(comparison, "fit"), "changed|big (on-demand)|d16|Fits, with 1 pod");
        PW_VERIFY_CONTAINS(rowsOf(comparison, "fit"), "|Does not fit.");
        QCOMPARE(rowsOf(compared(small, {}), "instanceTypes"), "removed|big||{resources: {CPU: 14, memory: 48Gi}}|");
        PW_VERIFY_CONTAINS(rowsOf(compared({}, small, pools), "fit"), "added|big (on-demand)|d16||Fits");
    }

    void ingressesAndSettingsAreCompared()
    {
        const Comparison comparison =
            compared({}, "operator: {replicas: 2}\n"
                         "patches: [{kind: Ingress, patch: [{op: add, path: /metadata/annotations/a, value: b}]}]\n");
        PW_VERIFY_CONTAINS(rowsOf(comparison, "ingresses"), "added|Ingress (head), Ingress (service), ");
        PW_VERIFY_CONTAINS(rowsOf(comparison, "settings"), "|operator.replicas|1|2");
    }

    void aChangedSecretIsReportedButNotShown()
    {
        const QByteArray before = "global: {auth: {anyscaleCliToken: first-secret}}\n";
        const QByteArray after = "global: {auth: {anyscaleCliToken: second-secret}}\n"
                                 + podPatch("{op: add, path: /metadata/annotations/old, value: was first-secret}");
        const Comparison comparison = compared(before, after);
        PW_VERIFY_CONTAINS(rowsOf(comparison, "settings"), "|global.auth.anyscaleCliToken|");
        for (const QString &text : {htmlReport(comparison), markdownReport(comparison)})
            QVERIFY2(!text.contains("-secret"), qPrintable(text));
        PW_VERIFY_CONTAINS(htmlReport(compared(before, after, {}, Secrets::Shown)), "second-secret");
    }

    void usersTextStaysText()
    {
        // NOLINTNEXTLINE(modernize-raw-string-literal): moc 6.4 misreads this one as a raw string
        const QByteArray text = "\"<script>x</script> | [a](http://b) `c` @d \\n# e\"";
        const Comparison comparison =
            compared({}, podPatch("{op: add, path: /metadata/annotations/n, value: " + text + "}") + text + ": 1\n");
        const QString html = htmlReport(comparison);
        QVERIFY(!html.contains("<script"));
        QVERIFY(html.contains("&lt;script&gt;x"));
        const QString markdown = markdownReport(comparison);
        QVERIFY(markdown.contains("&lt;/script&gt; \\| \\[a\\](http:&NoBreak;//b) \\`c\\` @&NoBreak;d"));
        QVERIFY(!markdown.contains("<script") && !markdown.contains("\n# e"));
        for (const QString &line : markdown.split(u'\n').filter(QRegularExpression("^\\|")))
            QCOMPARE(line.count(u'|') - line.count("\\|"), 6);
    }

    void aSideThatIsEmptyThroughoutTakesNoRoom()
    {
        const auto sidesShown = [](const QByteArray &before, const QByteArray &after) {
            const QString table = htmlReport(compared(before, after)).section("<h2", 1, 1);
            return std::tuple(table.contains(">Before<"), table.contains(">After<"), table.count("<td"));
        };
        QCOMPARE(sidesShown({}, "colour: red\n"), std::tuple(false, true, qsizetype(4)));
        QCOMPARE(sidesShown("colour: red\n", {}), std::tuple(true, false, qsizetype(4)));
        QCOMPARE(sidesShown("colour: red\n", "flavour: red\n"), std::tuple(true, true, qsizetype(10)));
    }

    void unreadableValuesAreNotCompared()
    {
        const Result<Comparison> result =
            compareByEffect({inputOf({"a: [\n"}).values}, {inputOf({minimalValues()}).values});
        QVERIFY(!result);
        PW_VERIFY_CONTAINS(result.error().text(), "values.yaml:");
    }
};

PW_REGISTER_TEST(ReviewReportTest)

} // namespace pw::test

#include "ReviewReportTest.moc"
