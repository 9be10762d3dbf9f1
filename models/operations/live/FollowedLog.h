#pragma once

#include "remote/kube/KubeClient.h"

#include <mutex>

namespace pw {

/// The log of one of the operator's pods. One thread follows it, and another takes what is new.
class FollowedLog {
public:
    static constexpr int mostLines = 2000;

    struct News {
        /// Each starts with its time. Secrets are masked.
        QStringList lines;
        /// Why nothing more comes at present; empty while it does.
        QString trouble;
    };

    /// Returns when the task is stopped. After a break it goes on where it was, so that no line comes twice.
    void follow(const KubeClient &kube, const ApiPath &pod, const Task &task);
    [[nodiscard]] News takeNews();

private:
    [[nodiscard]] Result<void> followOnce(const KubeClient &kube, const ApiPath &pod, const Task &task);
    void setTrouble(const QString &trouble);

    std::mutex m_mutex;
    News m_news;
    /// The time of the newest line, and how many lines have had it.
    QByteArray m_lastTime;
    int m_linesAtLastTime = 0;
};

} // namespace pw
