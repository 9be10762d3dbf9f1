#include "scheduling/cost/PoolCost.h"
#include "support/Provisioners.h"

namespace pw::test {
namespace {

Result<PriceList> priceListIn(const QByteArray &text)
{
    return PriceList::fromCsv(text, makeSource(Source::Kind::File, "p.csv"));
}

QString costLine(const NodePool &pool)
{
    const PoolCost cost = PoolCost::of(pool);
    return QStringList{usdText(cost.node), usdText(cost.now), usdText(cost.least), cost.mostText()}.join(u' ');
}

} // namespace

class PricesTest : public QObject {
    Q_OBJECT

private slots:
    void shippedPricesAreThoseOfTheirSources()
    {
        QCOMPARE(Prices("East US", {}).of("standard_d16s_v5", false), 0.768);
        QCOMPARE(Prices("us-east-1", {}).of("p5.48xlarge", false), 55.04);
        QCOMPARE(Prices("us-central1", {}).of("n2-standard-16", true), 0.36848);
        QCOMPARE(Prices("us-east-1", {}).caption(), "List prices in us-east-1 as of 2026-07-20.");
    }

    void anUnknownPriceStaysUnknown()
    {
        QVERIFY(!Prices("us-east-1", {}).of("m5.large", true));
        QVERIFY(!Prices("us-east-1", {}).of("ml.m5.large", false));
        QVERIFY(!Prices("eu-west-1", {}).of("m5.large", false));
        QVERIFY(!Prices().of("m5.large", false));
    }

    void theUsersPriceWinsCellByCell()
    {
        const Prices prices("us-central1", priceListIn("region,size,usd_hour,usd_hour_spot\nus-central1,n2-standard-16,"
                                                       "0.5,\nus-east1,n2-standard-8,0.01,\n,own,2,1\n")
                                               .value());
        QCOMPARE(prices.of("n2-standard-16", false), 0.5);
        QCOMPARE(prices.of("n2-standard-16", true), 0.36848);
        QCOMPARE(prices.of("n2-standard-8", false), 0.388472);
        QCOMPARE(prices.of("own", true), 1.0);
    }

    void aListIsReadAsSpreadsheetsSaveIt_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("clean") << QByteArray("region,size,usd_hour,usd_hour_spot\neastus,D4,0.25,\n");
        QTest::newRow("semicolons") << QByteArray("region;size;usd_hour;usd_hour_spot\r\neastus;D4;0,25;\r\n;;;\r\n");
        QTest::newRow("a title") << QByteArray(
            "Our prices, 2026\n\nRegion\tSize\tUSD hour\tUSD hour spot\nEast US\tD4\t$0.25\tn/a");
        QTest::newRow("other columns") << QByteArray("note,usd_hour,size,region\n\"a, b\",\"0.250\", D4 ,eastus\n");
    }

    void aListIsReadAsSpreadsheetsSaveIt()
    {
        QFETCH(QByteArray, text);
        const Result<PriceList> list = priceListIn(text);
        PW_VERIFY_OK(list);
        QCOMPARE(list->toValue(), yaml("[{region: eastus, size: D4, usd_hour: 0.25}]"));
    }

    void aMalformedListNamesItsPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const QByteArray header = "region,size,usd_hour,usd_hour_spot\n";
        QTest::newRow("a word") << header + "r,s,cheap,\n"
                                << "p.csv:2: “cheap” is not a price";
        QTest::newRow("negative") << header + "r,s,1,-2\n"
                                  << "p.csv:2: “-2” is not a price";
        QTest::newRow("euros") << header + "r,s,1 €,\n"
                               << "p.csv:2:";
        QTest::newRow("no size") << header + "r,,1,\n"
                                 << "p.csv:2: This price has no size.";
        QTest::newRow("twice") << header + "r,s,1,\nr,S,2,\n"
                               << "p.csv:3: S is listed twice";
        QTest::newRow("a comma in a number") << header + "r,s,0,25,0,1\n"
                                             << "more cells than the header";
        QTest::newRow("an open quote") << header + "r,\"s,1,\n"
                                       << "p.csv:2: This quotation mark is never closed.";
        QTest::newRow("another kind of file") << QByteArray("pools: []\n") << "This is not a price list";
        QTest::newRow("a workbook") << QByteArray("PK\x03\x04....") << "This is a workbook";
    }

    void aMalformedListNamesItsPlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const Result<PriceList> list = priceListIn(text);
        QVERIFY(!list);
        PW_VERIFY_CONTAINS(list.error().text(), expected);
    }

    void aPoolCostsItsNodes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const QByteArray m5 = "{key: karpenter.k8s.aws/instance-family, operator: In, values: [m5]}";
        const QByteArray node = "---\n{kind: Node, metadata: {name: one, labels: {karpenter.sh/nodepool: general, "
                                "node.kubernetes.io/instance-type: m5.large}}, "
                                "status: {allocatable: {cpu: 1, memory: 1Gi}}}\n";
        QTest::newRow("autoscaling") << QByteArray(
            "pools: [{name: p, size: m5.4xlarge, count: 2, minCount: 1, maxCount: 20}]")
                                     << "$0.768 $1.536 $0.768 $15.36";
        QTest::newRow("fixed") << QByteArray("pools: [{name: p, size: m5.4xlarge, count: 2}]")
                               << "$0.768 $1.536 $1.536 $1.536";
        QTest::newRow("spot") << QByteArray("pools: [{name: p, size: m5.4xlarge, count: 1, maxCount: 2, spot: true}]")
                              << "unknown unknown $0.00 unknown";
        QTest::newRow("attached GPUs") << QByteArray(
            "pools: [{name: p, size: m5.large, capacity: {nvidia.com/gpu: 1}}]")
                                       << "unknown unknown unknown unknown";
        QTest::newRow("a NodePool alone") << nodePoolText(m5) << "unknown unknown $0.00 no limit";
        QTest::newRow("with nodes and limits")
            << nodePoolText(m5, {}, ", limits: {cpu: 100}") + node << "unknown $0.096 $0.00 $4.800";
    }

    void aPoolCostsItsNodes()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        QCOMPARE(costLine(pricedPoolsIn(text).front()), expected);
    }
};

PW_REGISTER_TEST(PricesTest)

} // namespace pw::test

#include "PricesTest.moc"
