#include "bench/Bench.h"
#include "project/Files.h"
#include "support/HangingCluster.h"
#include "support/LabCluster.h"

#include <QElapsedTimer>
#include <QProcess>

namespace pw::bench {

QString writeFleetProject(const test::Folder &folder, int count)
{
    folder.write("base.yaml", valuesWithTypes(10));
    QString text = "formatVersion: 2\nvalues: [base.yaml]\nenvironments:\n";
    for (int index = 0; index < count; ++index) {
        const QString name = QStringLiteral("e%1").arg(index);
        folder.write(name + ".yaml", "operator: {replicas: " + QByteArray::number(index + 1) + "}\n");
        text += QStringLiteral("  %1: {values: [%1.yaml], target: {kind: helm, context: %2, namespace: %1}}\n")
                    .arg(name, index == 0 ? "hanging" : "lab");
    }
    return folder.write(QStringLiteral("fleet-%1.yaml").arg(count), text.toUtf8());
}

bool benchLiveFleet()
{
    constexpr int count = 10;
    const test::Folder folder;
    test::LabCluster cluster;
    if (const QString problem = cluster.start(); !problem.isEmpty())
        qFatal("%s", qPrintable(problem));
    qputenv("PODWRIGHT_HELM", test::toolPath("helm4/bin/helm").toLocal8Bit());
    const test::HangingCluster hanging;
    const QString kubeconfig = cluster.file("both");
    if (!writeBytes(kubeconfig, hanging.addedTo(test::contentsOf(cluster.kubeconfig()))))
        return false;
    const QStringList project{"--project", writeFleetProject(folder, count), "--kubeconfig", kubeconfig};
    for (int index = 1; index < count; ++index) {
        const QStringList deploy{"deploy",           "--env", QStringLiteral("e%1").arg(index), "--chart",
                                 test::smallChart(), "--yes"};
        if (const test::Outcome outcome = test::runCli(deploy + project, folder); outcome.status != 0)
            qFatal("%s", outcome.err.constData());
    }

    QProcess fleet;
    QElapsedTimer clock;
    clock.start();
    fleet.start(test::cliPath(), QStringList{"fleet", "--live", "--request-timeout", "10s"} + project);
    int answered = 0;
    double answeredMs = 0;
    while (fleet.waitForReadyRead(-1)) {
        while (fleet.canReadLine()) {
            if (fleet.readLine().contains("revision 1") && ++answered == count - 1)
                answeredMs = static_cast<double>(clock.elapsed());
        }
    }
    fleet.waitForFinished();
    return answered == count - 1
           && reportRatio("fleet --live: the nine rows of clusters that answer", answeredMs,
                          "the tenth, whose cluster hangs", static_cast<double>(clock.elapsed()), 2);
}

} // namespace pw::bench
