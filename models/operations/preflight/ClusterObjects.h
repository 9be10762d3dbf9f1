#pragma once

#include "remote/kube/KubeClient.h"

#include <optional>

namespace pw {

/// Looks objects up for one run of checks, each at most once. What the user may not read gives nothing. So does
/// every look-up after any other failure, which checkAnswered() then gives.
class ClusterObjects {
public:
    ClusterObjects(const KubeClient &kube, const Task &task) : m_kube(kube), m_task(task) {}

    /// Absent if there is no such object.
    [[nodiscard]] std::optional<Value> live(const ApiPath &path);
    /// The same, as it will be once all that was announced has happened.
    [[nodiscard]] std::optional<Value> planned(const ApiPath &path);
    [[nodiscard]] std::optional<List> list(const ApiPath &path);
    /// Announces what will stand at the path; an absent object will be deleted.
    void announce(const ApiPath &path, const Value &object);

    /// A kind that the cluster does not serve yet could have any name, so it is "*".
    [[nodiscard]] ApiResource resourceOf(const ApiPath &path);
    [[nodiscard]] Result<void> checkAnswered() const { return m_answered; }

private:
    [[nodiscard]] QString keyOf(const ApiPath &path);
    template<class T>
    std::optional<T> answerIn(Result<T> reply);

    const KubeClient &m_kube;
    const Task &m_task;
    QHash<QString, std::optional<Value>> m_live;
    QHash<QString, Value> m_announced;
    Result<void> m_answered;
};

} // namespace pw
