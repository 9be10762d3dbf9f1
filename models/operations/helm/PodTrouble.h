#pragma once

#include "remote/kube/KubeClient.h"

namespace pw {

/// Why a pod does not run, or how it has failed, with the end of its log. Empty for a pod that runs or is starting.
/// What cannot be read is left out: an explanation is better in part than not at all.
QStringList troubleOfPod(const KubeClient &kube, const Value &pod, const Task &task);
/// The same for a Job's pods, or else why it has none.
QStringList troubleOfJob(const KubeClient &kube, const Value &job, const Task &task);

} // namespace pw
