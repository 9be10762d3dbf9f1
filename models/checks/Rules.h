#pragma once

#include <QString>

#include <vector>

namespace pw {

/// What a rule id stands for. The texts are in resources/catalogues/rules.yaml.
struct RuleInfo {
    QString id;
    QString group;
    QString explanation;

    static const std::vector<RuleInfo> &all();
    /// Null for an id that is not a rule's.
    static const RuleInfo *find(const QString &id);
};

} // namespace pw
