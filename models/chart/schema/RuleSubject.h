#pragma once

#include "chart/schema/Validation.h"

#include <limits>
#include <map>
#include <set>

/// The API server's rules for each type, as of Kubernetes 1.34 with its default feature gates.
namespace pw::rules {

/// Gives the rule in a sentence if the text breaks it, and an empty string if not.
using TextRule = QString (*)(const QString &);

/// One node under test, with the helpers that the rules share.
struct Subject {
    const Value &value;
    const Path &path;
    Violations &found;

    const Value &operator[](const char *field) const { return value[field]; }

    void refuse(const Path &tail, const QString &message, const Value &meant = {}) const;
    void refuseRepeat(const Path &tail, const QString &repeated, const char *among) const;
    /// The text at `tail`, even an empty one.
    void text(const Path &tail, TextRule problemOf) const;
    /// The field, if it is set.
    void name(const char *field, TextRule problemOf) const;
    void names(const char *list, TextRule problemOf) const;
    void choice(const char *field, const QStringList &choices) const;
    void required(const char *field) const;
    void range(const Path &tail, double lowest, double highest = std::numeric_limits<int>::max()) const;
    void oneOf(const QStringList &fields) const;
    /// Refuses `field` if it is there, because of what `reason` names.
    void forbid(const char *field, const QString &reason) const;
    /// `seen` may be shared between lists whose items must not collide either.
    void unique(const char *list, const char *field, std::set<QStringView> &seen) const;
    void unique(const char *list, const char *field) const;
    /// Runs a rule on the part at `tail`.
    void within(const Path &tail, const std::function<void(const Subject &)> &rule) const;
    void forEach(const char *list, const std::function<void(const Subject &)> &rule) const;
};

using Rule = void (*)(const Subject &);
/// By the name of the type.
using Table = std::multimap<QString, Rule>;

constexpr int highestPort = 65535;

QString portNameProblem(const QString &name);
QString relativePathProblem(const QString &path);
QString ipProblem(const QString &address);
/// Whether a field path is like metadata.labels['team'], or the same for an annotation.
bool namesOneLabel(const QString &fieldPath);

void addPodRules(Table &table);
void addContainerRules(Table &table);
void addSecurityRules(Table &table);
void addVolumeRules(Table &table);
void addPlacementRules(Table &table);
void addTrafficRules(Table &table);

} // namespace pw::rules
