#pragma once

#include "support/ServerProcess.h"

namespace pw::test {

/// A real Kubernetes control plane on loopback, with no kubelet. It ends with this object.
/// The kubeconfig has the contexts "lab", which may do anything, and "lab-nobody", which may do nothing.
class LabCluster {
public:
    enum class Admission {
        /// A pod needs no service account or priority class to exist, so that a verdict depends on the object alone.
        Lenient,
        /// As in a real cluster.
        Strict,
    };

    /// Where `./dev test` puts etcd and the Kubernetes programs; empty if they are not there.
    static QString programs() { return toolPath("cluster/bin"); }

    /// Starts etcd and the API server. Gives the end of their logs if they do not come up, else nothing.
    [[nodiscard]] QString start(Admission admission = Admission::Lenient);
    /// Adds kube-scheduler, with rate limits that do not hold it back.
    void startScheduler();

    [[nodiscard]] QString kubeconfig() const { return m_folder.path("kubeconfig"); }
    [[nodiscard]] const QString &server() const { return m_server; }
    /// The path of one of its files: lab.crt and lab.key (the server's), client.crt and client.key (an admin's).
    [[nodiscard]] QString file(const QString &name) const { return m_folder.path(name); }
    /// Creates or updates objects, and then their status, which only controllers write otherwise.
    void put(const QByteArray &manifests) const;
    /// One node of 16 cores, as EKS has them in eu-west-1.
    void addEksNode() const;
    /// Ends the API server at once.
    void crash();
    Outcome kubectl(const QStringList &arguments, const QByteArray &input = {}) const;

private:
    void launch(const QString &program, const QStringList &arguments);
    void writeCredentials(quint16 port) const;

    Folder m_folder;
    QString m_server;
    std::vector<std::unique_ptr<ServerProcess>> m_processes;
};

/// The chart in tests/charts/small.
QString smallChart();
/// The chart in tests/charts/full, which needs an AdmissionWebhook and a StandInKubelet.
QString fullChart();

} // namespace pw::test
