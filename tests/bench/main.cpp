#include "bench/Bench.h"

#include <QCoreApplication>

/// Runs the benchmarks that the arguments name, or all of them.
int main(int argc, char *argv[])
{
    using namespace pw::bench;
    const QCoreApplication application(argc, argv);
    const QMap<QString, bool (*)()> benchmarks{{"check", benchCheck},
                                               {"cluster", benchCluster},
                                               {"edit", benchEditToPreview},
                                               {"environments", benchEnvironments},
                                               {"fleet", benchLiveFleet},
                                               {"growth", benchGrowth},
                                               {"live", [] { return measureInWindow("live"); }},
                                               {"optimiser", benchOptimiser},
                                               {"placing", benchPlacing},
                                               {"provisioner", benchProvisioner},
                                               {"paint", benchFirstPaint},
                                               {"scheduling", benchScheduling},
                                               {"stalls", [] { return measureInWindow("stalls"); }},
                                               {"typing", [] { return measureInWindow("typing"); }},
                                               {"workloads", benchWorkloads}};
    const QStringList named = QCoreApplication::arguments().mid(1);
    bool isMet = true;
    for (const QString &name : named.isEmpty() ? benchmarks.keys() : named) {
        if (!benchmarks.contains(name)) {
            qCritical("The benchmarks are: %s.", qPrintable(benchmarks.keys().join(", ")));
            return 2;
        }
        isMet &= benchmarks[name]();
    }
    return isMet ? 0 : 1;
}
