#include "base/Json.h"
#include "cli/Deployment.h"

#include <QProcess>
#include <QRandomGenerator>

#include <csignal>

namespace pw::test {
namespace {

/// What a step can ask of the release. Each number shows in one object.
struct Wish {
    int team = 0;
    int type = 0;
    int variable = 0;
    bool hasBudget = true;

    [[nodiscard]] QByteArray values() const
    {
        return QString("patches: [{kind: Pod, patch: [{op: add, path: /metadata/labels/team, value: team%1}]}]\n"
                       "operator: {container: {additionalEnv: [{name: V%3, value: x}]}}\n"
                       "workloads:\n  enableAnyscaleRayHeadNodePDB: %4\n"
                       "  instanceTypes: {additional: {type%2: {resources: {CPU: 1, memory: 4Gi}}}}\n")
            .arg(team)
            .arg(type)
            .arg(variable)
            .arg(hasBudget ? "true" : "false")
            .toUtf8();
    }

    /// What factsOf() finds once it is granted.
    [[nodiscard]] Map facts() const
    {
        return {{"ConfigMap/patches", QString("team%1").arg(team)},
                {"ConfigMap/instance-types", QString("type%1").arg(type)},
                {"Deployment/anyscale-operator", QString("1 V%1").arg(variable)},
                {"PodDisruptionBudget/anyscale-ray-head-nodes", hasBudget ? Value("there") : Value()},
                {"RoleBinding/anyscale-operator", "there"},
                {"Secret/anyscale-cli-token", plantedToken.toBase64().constData()}};
    }
};

QString allMatches(const Value &value, const char *pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : QRegularExpression(pattern).globalMatch(toJson(value)))
        found << match.captured();
    return found.join(u' ');
}

/// A release that is put through random steps. It knows the cluster from kubectl, and never from the product.
class Ordeal {
public:
    Ordeal(const LabCluster &cluster, const QString &helm, quint32 seed)
        : m_cluster(cluster), m_release(cluster, helm), m_random(seed)
    {
        const QString noting = m_release.folder.writeScript("noted-helm", "echo $$ > helm.pid\nexec '"
                                                                              + qgetenv("PODWRIGHT_HELM") + "' \"$@\"");
        qputenv("PODWRIGHT_HELM", noting.toLocal8Bit());
        m_release.setValues(m_wish.values());
    }

    /// Every kind of step once, in a random order, with a look at the plan after each.
    void round()
    {
        std::array steps{&Ordeal::deploy,   &Ordeal::rollBack,    &Ordeal::editByHand, &Ordeal::deleteByHand,
                         &Ordeal::failHook, &Ordeal::failHalfWay, &Ordeal::killHelm};
        // std::shuffle differs between standard libraries.
        for (size_t last = steps.size() - 1; last > 0; --last)
            std::swap(steps.at(last), steps.at(m_random.bounded(static_cast<quint32>(last + 1))));
        for (const auto step : steps) {
            (this->*step)();
            verifyPlan();
            if (QTest::currentTestFailed())
                return;
        }
    }

    void verifyOneDeployEndsIt()
    {
        succeed(m_release.deploy());
        QCOMPARE(Value(facts()), Value(m_wish.facts()));
        QCOMPARE(m_release.plan({"-o", "json"}).json()["changed"], false);
        QCOMPARE(m_release.run({"drift", "-f", "values.yaml"}).status, 0);
        m_granted = m_wishes[m_release.status()["revision"].number()] = m_wish;
        m_isTouched = false;
    }

    /// From now on the values say only that the token stays.
    void maskToken() { m_release.leastValues.replace(plantedToken, "'********'"); }

    QStringList story;

private:
    static void succeed(const Outcome &outcome) { QVERIFY2(outcome.status == 0, outcome.err); }

    void wishAnew(const QString &step)
    {
        m_wish = {m_random.bounded(3), m_random.bounded(3), m_random.bounded(3), m_random.bounded(3) > 0};
        m_release.setValues(m_wish.values());
        story << step + u' ' + toJson(m_wish.facts().with("Secret/anyscale-cli-token", {}));
    }

    void deploy()
    {
        wishAnew("deploy");
        verifyOneDeployEndsIt();
    }

    void rollBack()
    {
        const auto target = std::next(m_wishes.begin(), m_random.bounded(static_cast<int>(m_wishes.size())));
        story << QString("roll back to %1").arg(target->first);
        const Outcome outcome = m_release.run({"rollback", QString::number(target->first), "--yes", "-o", "json"});
        if (outcome.json()["error"]["code"] == "no-revision")
            return;
        arriveAt(target->second, outcome);
    }

    void arriveAt(Wish wish, const Outcome &rollback)
    {
        QVERIFY2(rollback.status == 0, rollback.out + rollback.err);
        QCOMPARE(Value(facts()), Value(wish.facts()));
        m_granted = m_wishes[rollback.json()["revision"].number()] = wish;
        m_isTouched = false;
    }

    void byHand(const QStringList &lines)
    {
        story << lines.at(m_random.bounded(lines.size()));
        m_cluster.kubectl(story.last().split(u' ') << "-n" << m_release.space);
        m_isTouched = true;
    }

    void editByHand()
    {
        byHand({"scale deployment/anyscale-operator --replicas=0", "set env deployment/anyscale-operator V9=hand",
                R"(patch configmap/patches -p {"data":{"patches.yaml":"[]"}})",
                R"(patch secret/anyscale-cli-token -p {"data":{"ANYSCALE_CLI_TOKEN":"aGFuZA=="}})"});
    }

    void deleteByHand()
    {
        QStringList lines;
        for (const QString &subject : Wish().facts().keys())
            lines << "delete " + subject;
        byHand(lines);
    }

    void failHook()
    {
        wishAnew("fail the hook of");
        m_release.kubelet.setJobs(StandInKubelet::Fate::Fails);
        QCOMPARE(m_release.deploy(forced()).status, 1);
        m_release.kubelet.setJobs(StandInKubelet::Fate::Succeeds);
    }

    void failHalfWay()
    {
        wishAnew("deny");
        m_wish.type = 3 + static_cast<int>(story.size());
        m_release.setValues(m_wish.values());
        m_release.webhook.deny("no", true);
        QCOMPARE(m_release.deploy().status, 1);
        m_release.webhook.allow();
    }

    void killHelm()
    {
        wishAnew("kill");
        const QString job = QString("job/") + FullDeployment::hook;
        m_cluster.kubectl({"delete", job, "-n", m_release.space, "--ignore-not-found"});
        m_release.kubelet.setJobs(StandInKubelet::Fate::Unschedulable);
        QProcess deploy;
        deploy.setWorkingDirectory(m_release.folder.path());
        deploy.start(
            cliPath(),
            m_release.line(QStringList{"deploy", "-f", "values.yaml", "--chart", m_release.chart, "--yes"} + forced()));
        QTRY_VERIFY_WITH_TIMEOUT(m_release.object(job).isSet(), 60'000);
        const int helmId = m_release.folder.read("helm.pid").trimmed().toInt();
        QVERIFY(helmId > 1);
        kill(helmId, SIGKILL);
        QVERIFY(deploy.waitForFinished(60'000));
        m_release.kubelet.setJobs(StandInKubelet::Fate::Succeeds);
        PW_VERIFY_CONTAINS(m_release.plan().err, "podwright-cli rollback");
        arriveAt(m_granted, m_release.run({"rollback", "--yes", "-o", "json"}));
    }

    /// A value that no template reads, so that Helm runs even if the wish is granted already.
    static QStringList forced() { return {"--set", "networking.ingress.address=forced.invalid"}; }

    [[nodiscard]] Map facts() const
    {
        const QStringList get =
            QStringList{"get", "-n", m_release.space, "-o", "json", "--ignore-not-found"} + Wish().facts().keys();
        const Value found = parseJson(m_cluster.kubectl(get).out).value_or(Value());
        Map facts;
        for (const Value &object : found["items"].list()) {
            const Value &kind = object["kind"];
            Value fact = "there";
            if (kind == "ConfigMap")
                fact = allMatches(object["data"], R"((team|type)\d+)");
            else if (kind == "Secret")
                fact = object["data"]["ANYSCALE_CLI_TOKEN"];
            else if (kind == "Deployment")
                fact = object["spec"]["replicas"].display() + u' ' + allMatches(object["spec"], R"(V\d)");
            facts.set(kind.string() + u'/' + object["metadata"]["name"].string(), fact);
        }
        return facts;
    }

    void verifyPlan() const
    {
        const Map live = facts();
        const Map wanted = m_wish.facts();
        const Map released = m_granted.facts();
        QStringList differing;
        for (const QString &subject : Wish().facts().keys()) {
            if (live[subject] != wanted[subject] || (wanted.contains(subject) && released[subject] != wanted[subject]))
                differing << subject;
        }
        const Outcome plan = m_release.plan({"-o", "json"});
        succeed(plan);
        const Value manifests = plan.json()["manifests"];
        QStringList named;
        for (const Value &difference : manifests.list()) {
            named << difference["subject"].string();
            QVERIFY2(m_isTouched || difference["state"] == "planned", qPrintable(toJson(difference)));
        }
        named.sort();
        differing.sort();
        QCOMPARE(named.join(u' '), differing.join(u' '));
    }

    const LabCluster &m_cluster;
    FullDeployment m_release;
    QRandomGenerator m_random;
    Wish m_wish;
    /// That of the last revision that ran.
    Wish m_granted;
    /// By revision, for those that ran.
    std::map<double, Wish> m_wishes;
    /// Whether anything was done by hand since then.
    bool m_isTouched = false;
};

} // namespace

/// After any sequence of deploys, rollbacks, hand edits, deletions, failures and kills, the plan names exactly what
/// differs, and one deploy ends in the wanted state. PODWRIGHT_SEEDS=N tries N sequences with each Helm.
class InterleavingTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
    }

    void thePlanStaysTrue_data()
    {
        QTest::addColumn<QString>("helm");
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 2 * std::max(qEnvironmentVariableIntValue("PODWRIGHT_SEEDS"), 1); ++seed) {
            const char *helm = seed % 2 == 0 ? "helm3" : "helm4";
            QTest::addRow("%s seed %d", helm, seed) << helm << seed;
        }
    }

    void thePlanStaysTrue()
    {
        QFETCH(QString, helm);
        QFETCH(int, seed);
        Ordeal ordeal(m_cluster, helm, static_cast<quint32>(seed));
        ordeal.verifyOneDeployEndsIt();
        ordeal.maskToken();
        ordeal.round();
        if (!QTest::currentTestFailed())
            ordeal.verifyOneDeployEndsIt();
        if (QTest::currentTestFailed())
            qInfo("%s", qPrintable(ordeal.story.join(u'\n')));
    }
};

PW_REGISTER_TEST(InterleavingTest)

} // namespace pw::test

#include "InterleavingTest.moc"
