#pragma once

#include "support/AdmissionWebhook.h"
#include "support/StandInKubelet.h"

namespace pw::test {

inline const QByteArray plantedToken = "aph0_planted-token-4711";

/// One release of the small chart in a namespace of its own, worked on through the command line.
class Deployment {
public:
    /// `helm` is "helm3" or "helm4".
    explicit Deployment(const LabCluster &cluster, const QString &helm = "helm3");

    /// values.yaml becomes the least that works, and `more`.
    void setValues(const QByteArray &more) const;
    /// With the options that name the cluster and the namespace.
    [[nodiscard]] QStringList line(const QStringList &arguments) const;
    Outcome run(const QStringList &arguments) const { return runCli(line(arguments), folder); }
    /// The command on values.yaml and the chart.
    Outcome plan(const QStringList &more = {}) const;
    Outcome deploy(const QStringList &more = {}) const;
    /// Starts a deploy whose hook never ends, and returns once Helm waits for it.
    [[nodiscard]] std::unique_ptr<QProcess> startHangingDeploy(const QStringList &more = {}) const;

    [[nodiscard]] Value status() const { return run({"status", "-o", "json"}).json(); }
    /// Absent if there is none.
    [[nodiscard]] Value object(const QString &kindAndName) const;
    void editConfigMap(const QString &name, const QString &key, const QString &text) const;
    void put(const QByteArray &manifest) const;

    Folder folder;
    QString space;
    QString kubeconfig;
    QString chart = smallChart();
    /// What setValues() begins with.
    QByteArray leastValues = minimalValues("generic");

private:
    const LabCluster &m_cluster;
};

/// The same with the full chart, and with what that needs around it. All succeeds until a test says otherwise.
class FullDeployment : public Deployment {
public:
    explicit FullDeployment(const LabCluster &cluster, const QString &helm = "helm3");

    /// From now on, uses a copy of the chart that differs only in its version.
    void setChartVersion(const QByteArray &version);

    /// The name of the hook's Job and of its ConfigMap.
    static constexpr const char *hook = "anyscale-operator-instance-types-validation";
    AdmissionWebhook webhook;
    StandInKubelet kubelet;
};

} // namespace pw::test
