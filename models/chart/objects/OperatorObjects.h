#pragma once

#include "chart/values/Values.h"

namespace pw {

/// The parts of the operator's own objects that the values decide. The rest is the chart's, and sound.
struct OperatorObjects {
    /// As its Deployment makes it. The hook's pod is placed alike, and asks for no resources.
    Value pod;
    /// Of the Job that validates the instance types before an install or upgrade; empty if there is none.
    QString hookName;

    static OperatorObjects of(const Values &values, bool hasInstanceTypes);
    /// The key of the values that gives this part of the pod; empty if none does.
    [[nodiscard]] Path settingOf(const Path &inPod) const;

private:
    void take(const Path &inPod, const Values &values, const QString &key);
    void mountCredentials(const Values &values, const QString &cloud);

    /// Where in the pod, and from which key.
    std::vector<std::pair<Path, Path>> m_settings;
};

} // namespace pw
