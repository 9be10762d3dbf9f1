#pragma once

#include "operations/Verdict.h"

#include <set>

namespace pw {

/// An object that will be sent to the cluster once the change is made: mostly a pod.
struct Candidate {
    enum class Maker { Operator, Chart };

    Maker maker = Maker::Operator;
    /// For use inside a sentence.
    QString description;
    /// Empty but for a workload pod.
    QString instanceType;
    Value object;
    /// Whether it is there already, and so counts in what a quota has used.
    bool exists = false;

    [[nodiscard]] bool isPod() const { return object["kind"] == "Pod"; }
    /// The operator's objects are made in every namespace that gets workloads, the chart's only in their own.
    [[nodiscard]] bool isMadeIn(const QString &space) const
    {
        return maker == Maker::Operator || object["metadata"]["namespace"].display() == space;
    }
};
using Candidates = std::vector<Candidate>;

/// One thing that the cluster has against an object.
struct Objection {
    enum class Effect { Refused, CannotStart, Changed, Remark, Unchecked };

    /// The verdict's.
    QString check;
    Effect effect = Effect::Refused;
    /// A clause without a full stop. Objections that agree in it and in the remedy have one cause.
    QString problem;
    /// A sentence.
    QString remedy;
    /// What tells causes apart in place of `problem`, where that has details of one object.
    QString cause;
};

/// Collects objections to the candidates in each namespace, and gives one line for each cause.
class Objections {
public:
    explicit Objections(const Candidates &candidates) : m_candidates(candidates) {}

    /// `candidate` is one of the constructor's; null for an objection to none in particular.
    void add(const Objection &objection, const QString &space, const Candidate *candidate = nullptr);
    [[nodiscard]] bool has(const QString &check) const;
    [[nodiscard]] bool has(const QString &check, Objection::Effect effect, const QString &space,
                           const Candidate &candidate) const;
    /// Takes back a refusal that the API server has proved wrong.
    void withdraw(const QString &check, const QString &space, const Candidate &candidate);

    [[nodiscard]] Verdicts verdicts() const;
    /// The first line about an object that would be refused or could not start; empty if there is none.
    [[nodiscard]] QString firstStop() const;

private:
    using Affected = std::set<const Candidate *>;
    struct Entry {
        Objection objection;
        QStringList spaces;
        Affected affected;
    };

    [[nodiscard]] std::vector<Entry> mergedAcrossNamespaces() const;
    [[nodiscard]] QString namesOf(const Affected &affected) const;
    [[nodiscard]] QString lineOf(const Entry &entry) const;

    const Candidates &m_candidates;
    /// Each has one namespace.
    std::vector<Entry> m_entries;
};

} // namespace pw
