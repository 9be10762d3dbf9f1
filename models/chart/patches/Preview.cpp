#include "chart/patches/Preview.h"

#include <algorithm>

namespace pw {
namespace {

/// Maps and lists are rebuilt by every change below them; only leaves keep their identity.
const Value &firstLeaf(const Value &part)
{
    if (part.size() == 0)
        return part;
    return firstLeaf(part.isList() ? part.item(0) : part.map().begin()->value);
}

bool holds(const Value &tree, const Value &leaf)
{
    // By index, which does not copy a list that appends have grown.
    for (int index = tree.isList() ? tree.size() : 0; index-- > 0;) {
        if (holds(tree.item(index), leaf))
            return true;
    }
    return tree.identity() == leaf.identity()
           || std::ranges::any_of(tree.map(), [&](const Map::Entry &entry) { return holds(entry.value, leaf); });
}

} // namespace

const Step *Preview::failedStep() const
{
    const auto found = std::ranges::find(steps, Step::Status::Failed, &Step::status);
    return found == steps.end() ? nullptr : &*found;
}

const Step *Preview::writerOf(const Value &part) const
{
    const Value &leaf = firstLeaf(part);
    if (holds(base, leaf))
        return nullptr;
    const auto found = std::ranges::find_if(
        steps, [&](const Step &step) { return step.status == Step::Status::Applied && holds(step.after, leaf); });
    return found == steps.end() ? nullptr : &*found;
}

const Step *Preview::removerOf(const Value &part) const
{
    const Value &leaf = firstLeaf(part);
    if (holds(object, leaf))
        return nullptr;
    bool wasThere = holds(base, leaf);
    for (const Step &step : steps) {
        if (step.status != Step::Status::Applied)
            continue;
        const bool isThere = holds(step.after, leaf);
        if (wasThere && !isThere)
            return &step;
        wasThere = isThere;
    }
    return nullptr;
}

Cause Preview::causeOf(const Step &step, const Value &part)
{
    const bool isWritten = part.size() == 0 && part.origin().isFile() && step.operation["from"].isAbsent();
    return {step.cause.path, isWritten ? part.origin() : step.cause.origin};
}

} // namespace pw
