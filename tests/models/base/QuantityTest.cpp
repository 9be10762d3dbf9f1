#include "base/Quantity.h"
#include "support/Fixtures.h"

namespace pw::test {

class QuantityTest : public QObject {
    Q_OBJECT

private slots:
    void readsExactly_data()
    {
        QTest::addColumn<qint64>("milli");
        const QList<std::pair<const char *, qint64>> rows{{"4", 4000},
                                                          {"2500m", 2500},
                                                          {"0.1", 100},
                                                          {".5", 500},
                                                          {"8G", 8'000'000'000'000},
                                                          {"1.5Gi", 1'610'612'736'000},
                                                          {"1e3", 1'000'000},
                                                          {"12E-1", 1200},
                                                          {"100n", 1},
                                                          {"-2k", -2'000'000},
                                                          {"+1Ki", 1'024'000},
                                                          {"1e-999999", 1},
                                                          {"9Ei", 4'000'000'000'000'000'000},
                                                          {"1e999999", 4'000'000'000'000'000'000}};
        for (const auto &[text, milli] : rows)
            QTest::newRow(text) << milli;
    }

    void readsExactly()
    {
        QFETCH(qint64, milli);
        QCOMPARE(Quantity::parse(QTest::currentDataTag()).value().milli(), milli);
    }

    void aNumberMeansWhatItsTextDoes()
    {
        for (const Value &number : List{0, 1, -2, 0.5, 1.5, 1e9, 1e9 + 1, 1e30, Value::integer(7)})
            QCOMPARE(Quantity::from(number).value().milli(), Quantity::parse(number.display()).value().milli());
    }

    void refusesWithARemedy()
    {
        QCOMPARE(Quantity::parse("8GB").error().sentence(), "8GB is not a quantity. Use 8Gi or 8G.");
        QCOMPARE(Quantity::parse("16 GiB").error().hint, "Use 16Gi or 16G.");
        QCOMPARE(Quantity::parse("4 cores").error().hint, "Use 4.");
        for (const char *text : {"", "Gi", "1K", "1gi", "1.2.3", "1e", "1e 2", "1 m", "--1"})
            QVERIFY2(!Quantity::parse(text), text);
    }

    void writesTheShortestExactForm()
    {
        QCOMPARE(Quantity::fromMilli(3750).countText(), "3750m");
        QCOMPARE(Quantity::fromMebibytes(32768).bytesText(), "32Gi");
        QCOMPARE(Quantity::fromMebibytes(32128).bytesText(), "32128Mi");
        QCOMPARE(Quantity::fromUnits(1000).bytesText(), "1000");
        QCOMPARE(Quantity::fromMebibytes(32128).readableBytes(), "31.4 GiB");
    }
};

PW_REGISTER_TEST(QuantityTest)

} // namespace pw::test

#include "QuantityTest.moc"
