#pragma once

#include "chart/analysis/Analysis.h"
#include "checks/Checks.h"
#include "project/Environment.h"
#include "support/TestMain.h"

#include <QTemporaryDir>
#include <QTest>

namespace pw {

/// Lets QCOMPARE print what differs.
char *toString(const Value &value);

} // namespace pw

namespace pw::test {

/// The least that chart 1.8.0 accepts on each provider, free of findings.
QByteArray minimalValues(const QString &provider = "aws");

Value yaml(const QByteArray &text);
YamlFilePtr valuesFile(const QByteArray &text);

/// The layers are named values.yaml, layer2.yaml and so on.
Environment inputOf(const QByteArrayList &texts, const QString &chartVersion = {});
AnalysisPtr analyse(const QByteArrayList &texts, const QString &chartVersion = {});
Findings findingsOf(const Environment &environment);
/// With every certain fix, and with the suggestions too if that is asked for.
Environment withAllFixes(const Environment &environment, bool takesGuesses = false);
NodePools poolsOf(const QByteArray &text);

/// A path among the cases that may not be committed, such as other people's files; empty if it is not there.
QString sharedPath(const QString &name);

QByteArray contentsOf(const QString &path);

/// A temporary folder to put files in.
class Folder {
public:
    [[nodiscard]] QString path(const QString &name = {}) const { return m_folder.filePath(name); }
    /// Gives the file's full path.
    QString write(const QString &name, const QByteArray &bytes) const;
    /// The same for a shell script that can be run.
    QString writeScript(const QString &name, const QByteArray &commands) const;
    [[nodiscard]] QByteArray read(const QString &name) const { return contentsOf(path(name)); }

private:
    QTemporaryDir m_folder;
};

struct Outcome {
    int status = -1;
    QByteArray out;
    QByteArray err;

    [[nodiscard]] Value json() const;
};

/// Runs a program with a home folder of its own, so that it finds none of the user's logins.
Outcome runProgram(const QString &program, const QStringList &arguments, const Folder &folder,
                   const QByteArray &input = {});
QString cliPath();
Outcome runCli(const QStringList &arguments, const Folder &folder, const QByteArray &input = {});

/// A program that `./dev test` installs, such as "helm4/bin/helm"; empty if it is not there.
QString toolPath(const QString &name);
/// Gives a test the column "helm", with a row for "helm3" and one for "helm4".
void addRowForEachHelm();

} // namespace pw::test

/// Skips visibly where something optional is missing. CI has everything, so there it fails.
#define PW_NEED(found, what)                                                                                           \
    if ((found).isEmpty()) {                                                                                           \
        QVERIFY2(qEnvironmentVariableIsEmpty("CI"), what " is missing");                                               \
        QSKIP(what " is missing");                                                                                     \
    }

#define PW_NEED_SHARED_CASES() PW_NEED(pw::test::sharedPath({}), "../shared/cases")

/// Fails with the error's own words.
#define PW_VERIFY_OK(result)                                                                                           \
    do {                                                                                                               \
        const auto &verified = (result);                                                                               \
        QVERIFY2(verified.has_value(), verified ? "" : qPrintable(verified.error().text()));                           \
    } while (false)

#define PW_VERIFY_CONTAINS(text, part)                                                                                 \
    do {                                                                                                               \
        const QString &verifiedText = QString(text);                                                                   \
        QVERIFY2(verifiedText.contains(part), qPrintable(verifiedText));                                               \
    } while (false)
