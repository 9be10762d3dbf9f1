#include "cli/Deployment.h"

#include "base/Json.h"

#include <QUuid>

#include <filesystem>

namespace pw::test {

Deployment::Deployment(const LabCluster &cluster, const QString &helm)
    : space("n" + QUuid::createUuid().toString(QUuid::Id128).left(8)), kubeconfig(cluster.kubeconfig()),
      m_cluster(cluster)
{
    qputenv("PODWRIGHT_HELM", toolPath(helm + "/bin/helm").toLocal8Bit());
    setValues({});
}

void Deployment::setValues(const QByteArray &more) const
{
    folder.write("values.yaml", leastValues + more);
}

QStringList Deployment::line(const QStringList &arguments) const
{
    return arguments + QStringList{"--kubeconfig", kubeconfig, "--namespace", space};
}

Outcome Deployment::plan(const QStringList &more) const
{
    return run(QStringList{"plan", "-f", "values.yaml", "--chart", chart} + more);
}

Outcome Deployment::deploy(const QStringList &more) const
{
    return run(QStringList{"deploy", "-f", "values.yaml", "--chart", chart, "--yes"} + more);
}

std::unique_ptr<QProcess> Deployment::startHangingDeploy(const QStringList &more) const
{
    auto process = std::make_unique<QProcess>();
    process->setWorkingDirectory(folder.path());
    process->start(cliPath(), line(QStringList{"deploy", "-f", "values.yaml", "--set", "trial.hangs=true", "--chart",
                                               chart, "--yes"}
                                   + more));
    if (!QTest::qWaitFor([this] { return object("job/hang").isSet(); }, 60'000))
        qFatal("%s", process->readAllStandardError().constData());
    return process;
}

Value Deployment::object(const QString &kindAndName) const
{
    return parseJson(m_cluster.kubectl({"get", kindAndName, "-n", space, "-o", "json"}).out).value_or(Value());
}

void Deployment::editConfigMap(const QString &name, const QString &key, const QString &text) const
{
    m_cluster.kubectl(
        {"patch", "configmap", name, "-n", space, "--type=merge", "-p", toJson(Map{{"data", Map{{key, text}}}})});
}

void Deployment::put(const QByteArray &manifest) const
{
    m_cluster.put(QByteArray(manifest).replace("NAMESPACE", space.toUtf8()));
}

FullDeployment::FullDeployment(const LabCluster &cluster, const QString &helm)
    : Deployment(cluster, helm), webhook(cluster), kubelet(cluster, space)
{
    chart = fullChart();
    leastValues.replace("global:\n", "global:\n  controlPlaneURL: " + webhook.url().toUtf8() + '\n');
    setValues({});
}

void FullDeployment::setChartVersion(const QByteArray &version)
{
    const QString name = "chart-" + version;
    chart = folder.path(name);
    std::filesystem::copy(fullChart().toStdString(), chart.toStdString(),
                          std::filesystem::copy_options::recursive | std::filesystem::copy_options::overwrite_existing);
    folder.write(name + "/Chart.yaml", folder.read(name + "/Chart.yaml").replace("2.0.0", version));
}

} // namespace pw::test
