#include "chart/patches/Authors.h"

#include "base/Tree.h"

#include <set>

namespace pw {

Authors::Authors(const Preview &preview)
{
    learn(preview.base, {}, -1);
    const Value *before = &preview.base;
    for (int index = 0; const Step &step : preview.steps) {
        learn(step.after, step.overwrites ? Value() : *before, index++);
        before = &step.after;
    }
}

void Authors::learn(const Value &node, const Value &before, int step)
{
    if (m_steps.contains(node.identity()))
        return;
    m_steps.insert(node.identity(), step);
    const bool hasGrown = before.isList() && node.size() == before.size() + 1 && !node.item(before.size()).isNull();
    for (int index = hasGrown ? before.size() : 0; node.isList() && index < node.size(); ++index)
        learn(node.item(index), before.item(index), step);
    for (const Map::Entry &entry : node.map())
        learn(entry.value, before[entry.key], step);
}

int Authors::of(const Value &part) const
{
    // Maps and lists are rebuilt by every change below them; only leaves keep their identity.
    if (part.size() == 0)
        return m_steps.value(part.identity(), -1);
    return of(part.isList() ? part.item(0) : part.map().begin()->value);
}

std::vector<int> Authors::within(const Value &part) const
{
    std::set<int> steps;
    walk(part, [&](const Path &, const Value &node) {
        const auto step = m_steps.constFind(node.identity());
        if (step == m_steps.constEnd())
            return true;
        if (*step >= 0 && node.size() == 0)
            steps.insert(*step);
        return *step >= 0;
    });
    return {steps.begin(), steps.end()};
}

} // namespace pw
