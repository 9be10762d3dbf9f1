#include "cloud/CloudResource.h"
#include "support/Fixtures.h"

namespace pw::test {

class ProviderTest : public QObject {
    Q_OBJECT

private slots:
    void eachPlaceTakesItsOwnSpelling_data()
    {
        QTest::addColumn<Provider>("provider");
        QTest::addColumn<QString>("inValues");
        QTest::addColumn<QString>("inResource");
        QTest::newRow("Azure") << Provider::Azure << "azure"
                               << "Azure";
        QTest::newRow("AWS") << Provider::Aws << "aws"
                             << "AWS";
        QTest::newRow("GCP") << Provider::Gcp << "gcp"
                             << "GCP";
        QTest::newRow("Generic") << Provider::Generic << "generic"
                                 << "Generic";
    }

    void eachPlaceTakesItsOwnSpelling()
    {
        QFETCH(Provider, provider);
        QFETCH(QString, inValues);
        QFETCH(QString, inResource);
        const auto ofValues = [](const QString &text) {
            return Values::read(ValuesInput::ofText("values.yaml", "global: {cloudProvider: " + text.toUtf8() + '}'))
                .provider();
        };
        QCOMPARE(ofValues(inValues), provider);
        QCOMPARE(ofValues(inResource), std::nullopt);
        QCOMPARE(CloudResource{.provider = inResource}.knownProvider(), provider);
        QCOMPARE(CloudResource{.provider = inValues}.knownProvider(), std::nullopt);
    }

    void aMisspeltProviderIsStoredAsTyped()
    {
        const CloudResource resource = CloudResource::from(Map{{"provider", "EKS"}});
        QCOMPARE(resource.knownProvider(), std::nullopt);
        QCOMPARE(resource.with(&CloudResource::region, "us-west-2").stored()["provider"].string(), "EKS");
    }
};

PW_REGISTER_TEST(ProviderTest)

} // namespace pw::test

#include "ProviderTest.moc"
