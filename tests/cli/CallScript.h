#pragma once

#include "support/ArmStandIn.h"
#include "support/LabCluster.h"
#include "support/StandInPrograms.h"

namespace pw::test {

/// Runs a release's list of calls, and describes the replies as tests/saved/README.md does.
class CallScript {
public:
    /// `release` is a folder in tests/saved.
    CallScript(QString program, QString release);

    /// For each call of the file, in order: {call, status, fields}, and `code` for a failure.
    List run(const QString &file);
    /// The same with a cluster for $CLUSTER, which has Helm, a gateway and a load balancer.
    List runIn(const LabCluster &cluster, const QString &file);

    /// For a command such as "resource list": {call, status, fields, code} of wrong usage, and `flags` from its help.
    Value describe(const QString &command);
    /// The commands that the program's help lists.
    [[nodiscard]] QStringList commands() const;
    [[nodiscard]] QStringList ruleIds() const;

private:
    Value call(const QString &line);

    QString m_program;
    QString m_release;
    Folder m_folder;
    StandInPrograms m_programs;
    ArmStandIn m_azure;
    const LabCluster *m_cluster = nullptr;
    QHash<QString, QStringList> m_placeholders;
};

} // namespace pw::test
