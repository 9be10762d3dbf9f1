#include "base/Spelling.h"
#include "base/Tree.h"
#include "checks/Fixing.h"
#include "project/ProjectChecks.h"
#include "project/replies/Replies.h"
#include "support/Fixtures.h"
#include "support/RandomValues.h"
#include "yaml/Comments.h"
#include "yaml/YamlWriter.h"

namespace pw::test {
namespace {

const char *const soundValues = R"(
operator:
  replicas: 2
  tolerations: [{key: system, operator: Exists, effect: NoSchedule}]
  labels: {team: ml}
  container: {imagePullPolicy: Always, additionalEnv: [{name: LEVEL, value: debug}]}
workloads:
  enableZoneSelector: true
  enableProcessTracing: false
  serviceAccount: {name: ray}
  instanceTypes:
    additional:
      big:
        resources: {CPU: 8, memory: 32Gi, GPU: 1, accelerators: [T4]}
        nodeSelector: {pool: big}
        tolerations: [{key: big, value: x, effect: NoSchedule}]
patches:
  - kind: Pod
    selector: anyscale.com/market-type in (SPOT)
    patch:
      - {op: add, path: /spec/priorityClassName, value: low}
      - {op: add, path: /spec/volumes/-, value: {name: data, persistentVolumeClaim: {claimName: data}}}
)";

QString mistyped(QString word, RandomValues &random)
{
    const int at = random.below(static_cast<int>(word.size()));
    switch (random.below(6)) {
    case 0:
        return word.toLower() == word ? word.toUpper() : word.toLower();
    case 1:
        return word.remove(at, 1);
    case 2:
        return word.insert(at, word[at]);
    case 3:
        return u'_' + word;
    case 4:
        return word + u'2';
    default:
        return word.replace("enable", "disable");
    }
}

/// One thing that people get wrong, at a random place.
Value withMistake(const Value &sound, RandomValues &random)
{
    QList<Path> paths;
    walk(sound, [&](const Path &path, const Value &) {
        paths << path;
        return true;
    });
    const Path path = random.pick(paths.mid(1));
    const Value &value = sound.at(path);
    const int kind = random.below(4);
    if (kind == 0 && !path.last().isIndex())
        return Edit::rename(path, mistyped(path.last().key(), random)).appliedTo(sound);
    if (kind == 1 && path.size() > 1 && !path.last().isIndex() && !path.parent().last().isIndex())
        return Edit::relocate(path, path.parent().parent() / path.last()).appliedTo(sound);
    if (value.isList() && value.size() == 1)
        return withValue(sound, path, value.item(0));
    if (value.isCollection())
        return withMistake(sound, random);
    return withValue(sound, path, value.isString() ? mistyped(value.string(), random) : value.display());
}

/// In block style, with a comment after or above many of the lines.
QByteArray withComments(const Value &values, RandomValues &random)
{
    QByteArray text;
    int number = 0;
    for (const QByteArray &line : toYaml(values).toUtf8().trimmed().split('\n')) {
        if (random.oneIn(3))
            text += line.left(line.indexOf(line.trimmed())) + "# above " + QByteArray::number(++number) + '\n';
        text += line + (random.oneIn(3) ? " # after " + QByteArray::number(++number) : QByteArray()) + '\n';
    }
    return text;
}

QStringList problemLinesOf(const Environment &environment)
{
    QStringList problems;
    for (const Finding &finding : findingsOf(environment)) {
        if (finding.severity != Severity::Info)
            problems << finding.rule + u' ' + finding.path.text();
    }
    return problems;
}

QByteArrayList sortedCommentsOf(const Environment &environment)
{
    QByteArrayList comments = commentsIn(*valuesFile(environment.values.layers.back().text.utf8));
    std::ranges::sort(comments);
    return comments;
}

} // namespace

class FixPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void aFixRemovesItsFindingAddsNoneAndKeepsEveryComment()
    {
        const Value sound = yaml(soundValues);
        QCOMPARE(problemLinesOf(inputOf({minimalValues(), soundValues})), QStringList());
        int fixes = 0;
        for (quint32 seed = 0; seed < 500; ++seed) {
            RandomValues random(seed);
            const Environment broken = inputOf({minimalValues(), withComments(withMistake(sound, random), random)});
            const QStringList before = problemLinesOf(broken);
            for (const Finding &finding : findingsOf(broken)) {
                if (!finding.fix)
                    continue;
                const Environment fixed = withFix(broken, *finding.fix).value();
                const QByteArray story = findingLine(finding).toUtf8() + '\n' + fixed.values.layers.back().text.utf8;
                QVERIFY2(sortedCommentsOf(fixed) == sortedCommentsOf(broken), story);
                const QStringList after = problemLinesOf(fixed);
                QVERIFY2(!after.contains(finding.rule + u' ' + finding.path.text()), story);
                if (finding.fix->isGuess)
                    continue;
                QVERIFY2(std::ranges::all_of(after, [&](const QString &each) { return before.contains(each); }),
                         story + after.join(u'\n').toUtf8());
                ++fixes;
                // What is certain gives back what was meant.
                if (after.isEmpty())
                    QVERIFY2(Values::read(fixed.values).user
                                 == Values::read(inputOf({minimalValues(), soundValues}).values).user,
                             story);
            }
        }
        QVERIFY2(fixes > 100, qPrintable(QString::number(fixes)));
    }

    void onlyASlipOfTheFingerIsCertain()
    {
        for (const char *slip : {"Patches", "pathces", "patchs", "patchess", "ppatches"})
            QVERIFY2(isSlipFor(slip, "patches"), slip);
        for (const char *word : {"_patches", ".patches", "patches_", "patches2", "xpatches", "patchesx", "patch"})
            QVERIFY2(!isSlipFor(word, "patches"), word);
        QVERIFY(!isSlipFor("H200-80G", "H100-80G"));
    }

    void aParkedKeyStaysParked()
    {
        for (const char *key :
             {"_patches", ".patches", "patches.", "patches.old", "x-patches", "_operator", ".operator"}) {
            const Environment parked = inputOf({minimalValues(), key + QByteArray(": {replicas: 2}\n")});
            QVERIFY2(withAllFixes(parked).values == parked.values, key);
        }
    }

    void mergedSectionsKeepTheirCommentsInPlace()
    {
        const QByteArray text =
            "operator: # first\n  # why\n  name: a # c1\nworkloads: {}\noperator:\n  replicas: 2 # c2\n";
        QCOMPARE(withAllFixes(inputOf({minimalValues(), text})).values.layers[1].text.utf8,
                 "# first\nworkloads: {}\noperator:\n  replicas: 2 # c2\n  # why\n  name: a # c1\n");
    }

    void manyFixesGiveWhatEachAloneWould()
    {
        QByteArray broken = "workloads:\n  instanceTypes:\n    additional:\n";
        QByteArray meant = broken;
        for (int index = 0; index < 30; ++index) {
            const QByteArray name = "      t" + QByteArray::number(index) + ":\n        resources:\n";
            broken += name + "          cpu: 2 # a\n          memory: 8GB\n        # b\n        GPU: 0\n";
            meant += name + "          CPU: 2 # a\n          memory: 8Gi\n          # b\n          GPU: 0\n";
        }
        QCOMPARE(withAllFixes(inputOf({minimalValues(), broken})).values.layers[1].text.utf8, meant);
    }
};

PW_REGISTER_TEST(FixPropertyTest)

} // namespace pw::test

#include "FixPropertyTest.moc"
