#pragma once

#include "operations/setup/ClusterFacts.h"
#include "operations/setup/SetupStore.h"
#include "remote/azure/ArmClient.h"

namespace pw {

/// The answers of a set-up as a file that people write, and that the window saves (docs/formats.md). It holds no
/// secret.
class SetupAnswers {
public:
    static constexpr int formatVersion = 1;

    /// Fails with "answers-file" for a key or a value that it does not know.
    [[nodiscard]] static Result<SetupAnswers> read(const QString &path);
    /// Only what was chosen, and nothing that a run has found. `path` is where it will lie.
    static QString textOf(const Setup &setup, const Environment &input, const QString &path);

    [[nodiscard]] bool isOffline() const { return m_root["offline"].toBool(); }
    [[nodiscard]] QString context() const { return m_root["context"].display(); }
    /// The set-up as it would stand at its review: the answers over what the cluster tells, with proposals for the
    /// rest. Fails with the first objection of any step.
    [[nodiscard]] Result<StoredSetup> completed(const std::optional<ClusterFacts> &facts, const Result<ArmClient> &arm,
                                                const Task &task) const;

private:
    [[nodiscard]] QString pathAt(const char *key) const;
    void answer(Setup &setup) const;
    void answerResource(Setup &setup) const;
    [[nodiscard]] Result<Environment> inputFor(const Setup &setup, const NodePools &found) const;

    Value m_root;
    QString m_path;
};

} // namespace pw
