#pragma once

#include "base/Value.h"

#include <QDateTime>

namespace pw {

/// A Kubernetes Event about a pod.
struct PodEvent {
    QString podUid;
    QString reason;
    QString message;
    /// "default-scheduler", "cluster-autoscaler", "kubelet".
    QString source;
    bool isWarning = false;
    int count = 1;
    /// When it last happened.
    QDateTime time;

    static PodEvent from(const Value &event);
};

/// Oldest first.
using PodEvents = std::vector<PodEvent>;

/// The query for the events that are about pods.
inline const QString podEventsQuery = QStringLiteral("?fieldSelector=involvedObject.kind%3DPod");

} // namespace pw
