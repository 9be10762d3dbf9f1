#pragma once

#include "support/LabCluster.h"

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
    /// The command on values.yaml and the small chart.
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

private:
    const LabCluster &m_cluster;
};

} // namespace pw::test
