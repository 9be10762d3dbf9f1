#include "base/Language.h"
#include "support/Fixtures.h"

namespace pw::test {
namespace {

QByteArray answerIn(const QString &locale, const QString &line)
{
    const Folder folder;
    folder.write("v.yaml", minimalValues() + "operator: {replica: 2}\n");
    folder.write("twice.yaml", minimalValues() + "patches: []\npatches: []\n");
    folder.write("moved.yaml", "# A line more\n" + folder.read("twice.yaml"));
    const QStringList command{"LC_ALL=" + locale + ".UTF-8", cliPath()};
    return runProgram("env", command + line.split(u' '), folder).out;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void theLocaleChoosesTheLanguage()
    {
        QCOMPARE(preferredLanguage(QLocale("de_AT")), "de");
        QCOMPARE(preferredLanguage(QLocale("ja_JP")), "ja");
        QCOMPARE(preferredLanguage(QLocale("fr_FR")), "en");
        QCOMPARE(preferredLanguage(QLocale::c()), "en");
    }

    void jsonIsTheSameInEveryLanguage()
    {
        for (const char *line : {"check -f v.yaml -o json", "check -f v.yaml --output=sarif", "rules -ojson", "schema",
                                 "check -f missing.yaml -o json", "report -f v.yaml --against v.yaml -o json"}) {
            const QByteArray english = answerIn("C", line);
            QVERIFY2(english.startsWith('{'), line);
            QCOMPARE(answerIn("de_DE", line), english);
            QCOMPARE(answerIn("ja_JP", line), english);
        }
    }

    void aFindingThatOnlyMovedIsNoChangeInAnyLanguage()
    {
        for (const char *locale : {"C", "de_DE", "ja_JP"}) {
            PW_VERIFY_CONTAINS(answerIn(locale, "check -f twice.yaml"), "[duplicate-key]");
            const QByteArray report = answerIn(locale, "report -f moved.yaml --against twice.yaml");
            PW_VERIFY_CONTAINS(report, "moved.yaml");
            QVERIFY2(!report.contains("duplicate"), report);
        }
    }

    void findingsAreTranslatedButNotTheirRuleIds()
    {
        const QByteArray english = answerIn("C", "check -f v.yaml");
        PW_VERIFY_CONTAINS(english, "Did you mean");
        for (const char *locale : {"de_DE", "ja_JP"}) {
            const QByteArray translated = answerIn(locale, "check -f v.yaml");
            PW_VERIFY_CONTAINS(translated, "[unknown-key]");
            QVERIFY2(!translated.contains("Did you mean"), translated);
        }
    }
};

PW_REGISTER_TEST(LanguageTest)

} // namespace pw::test

#include "LanguageTest.moc"
