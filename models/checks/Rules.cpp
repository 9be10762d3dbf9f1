#include "checks/Rules.h"

#include "yaml/Resources.h"

#include <algorithm>

namespace pw {

const std::vector<RuleInfo> &RuleInfo::all()
{
    static const std::vector<RuleInfo> rules = [] {
        std::vector<RuleInfo> read;
        const Value file = loadResource(":/catalogues/rules.yaml");
        for (const auto &[group, members] : file.map()) {
            for (const auto &[id, explanation] : members.map())
                read.push_back({id, resourceText(group), resourceText(explanation)});
        }
        return read;
    }();
    return rules;
}

const RuleInfo *RuleInfo::find(const QString &id)
{
    const auto found = std::ranges::find(all(), id, &RuleInfo::id);
    return found == all().end() ? nullptr : &*found;
}

} // namespace pw
