#pragma once

#include "operations/Differences.h"
#include "operations/Hazard.h"
#include "operations/PlanFile.h"
#include "operations/Verdict.h"

#include <any>

namespace pw {

/// A change to a cluster or a cloud, worked out but not made. Only `payload` may hold a secret.
struct Proposal {
    /// The changes of one sort: values, manifests, pods, settings.
    struct Section {
        /// Never translated.
        QString name;
        QString title;
        /// For a change that is not one of several objects.
        QString diff;
        Differences objects;
        /// Whether a terminal needs only the names of objects that are added or removed.
        bool isBrief = false;
        /// How many objects of this sort stay as they are.
        int unchanged = 0;

        [[nodiscard]] QString text() const { return diff + differencesText(objects); }
    };

    struct Confirmation {
        /// On the button, and in the question at a terminal.
        QString verb;
        /// If not empty, agreeing takes typing this.
        QString nameToType;
    };

    /// What will be done to what, as a sentence.
    QString title;
    /// Empty in a project that names no environments.
    QString environment;
    bool isProtected = false;
    /// Then there is nothing to confirm. Applying it still gives an outcome.
    bool changesNothing = false;
    Confirmation confirmation;

    std::vector<Section> sections;
    QStringList notes;
    QStringList warnings;
    Verdicts preflight;
    Findings findings;
    /// Why it must not be applied, whatever the preflight says.
    std::optional<Error> refusal;
    /// It leads the plan, and stops it until it is allowed.
    std::optional<Hazard> hazard;
    /// Says what will be written into the values file %1. Empty if nothing will.
    QString writeBack;

    /// Whether an edit of the values makes it stale.
    bool usesValues = false;
    Fingerprint fingerprint;
    /// What `plan --out` saves, for a deployment.
    std::optional<PlanFile> file;
    /// The plan in JSON.
    Map reply;
    /// What its operation will send. Nothing else looks inside.
    std::any payload;

    /// Names the environment, takes over its protection, and adds to the fingerprint what it was planned from.
    void bindTo(const Environment &planned);
    /// Fails with "stale-plan" unless this is that environment, as it was. It contacts nothing.
    [[nodiscard]] Result<void> checkIsFor(const Environment &now) const;
    /// The same, with its hazard allowed.
    [[nodiscard]] Proposal allowed() const;
    /// Fails with a hazard that is not allowed, with the refusal, or with "preflight" if a check has failed.
    [[nodiscard]] Result<void> checkPassed() const;
    /// Warnings, findings and preflight results as one list, the gravest first.
    [[nodiscard]] Verdicts checks() const;
    /// Empty for an environment without a name.
    [[nodiscard]] QString environmentLine() const;
    /// All of it, for a terminal.
    [[nodiscard]] QString text() const;
};

} // namespace pw
