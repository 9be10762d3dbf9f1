#include "operations/PlanFile.h"
#include "support/Fixtures.h"

namespace pw::test {

class PlanFileTest : public QObject {
    Q_OBJECT

    static QString saved() { return PODWRIGHT_SOURCE_DIR "/tests/saved/format-1/plan.json"; }

private slots:
    void aPlanOfFormatOneOpens()
    {
        const Result<PlanFile> plan = PlanFile::read(saved());
        PW_VERIFY_OK(plan);
        QCOMPARE(plan->target.context, "production");
        QCOMPARE(plan->revision, 3);
        const Result<ValuesInput> values = plan->recallValues();
        PW_VERIFY_OK(values);
        QCOMPARE(digestOf(Values::read(*values).user), plan->valuesDigest);

        const Folder folder;
        QVERIFY(plan->write(folder.path("again.json")).has_value());
        QCOMPARE(yaml(folder.read("again.json")), yaml(contentsOf(saved())));
    }

    void maskedValuesAreNeverDeployed()
    {
        PlanFile plan = PlanFile::read(saved()).value();
        const Value values = yaml(minimalValues("generic"));
        plan.valuesDigest = digestOf(values);
        plan.values = Redactor::of(values).masked(values);
        PW_VERIFY_CONTAINS(plan.recallValues().error().text(), "Give the same -f and --set again");
    }

    void otherFilesAreRefused()
    {
        const Folder folder;
        PW_VERIFY_CONTAINS(PlanFile::read(folder.write("a", minimalValues())).error().text(), "is not a plan file");
        PW_VERIFY_CONTAINS(PlanFile::read(folder.write("b", "{planFormat: 2}")).error().text(), "Update Podwright");
    }
};

PW_REGISTER_TEST(PlanFileTest)

} // namespace pw::test

#include "PlanFileTest.moc"
