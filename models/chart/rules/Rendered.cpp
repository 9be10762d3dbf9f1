#include "chart/rules/Rendered.h"

#include "base/Tree.h"
#include "chart/rules/ChartRules.h"

namespace pw {
namespace {

/// The chart trims the end of patches.yaml, which costs a final block scalar its line breaks.
Value withoutLastNewlines(const Value &entry)
{
    Path path;
    for (const Value *node = &entry; node->size() > 0; node = &node->child(path.last()))
        path.push(node->isMap() ? Segment(node->map().sorted().back().key) : Segment(node->size() - 1));
    const Value &last = entry.at(path);
    QString text = last.string();
    // Text that the YAML writer has to put in quotes keeps its line breaks, as escapes.
    const auto needsEscape = [](QChar c) { return (c < u' ' && c != u'\n') || c.isSurrogate(); };
    if (!text.endsWith(u'\n') || text.contains(" \n") || std::ranges::any_of(text, needsEscape))
        return entry;
    while (text.endsWith(u'\n'))
        text.chop(1);
    return withValue(entry, path, Value(text, last.origin()));
}

} // namespace

Value Rendered::patchList() const
{
    List list;
    for (const PatchEntry &entry : patches)
        list.push_back(entry.spec);
    return list;
}

Rendered renderChart(const Values &values)
{
    const bool flat = values.layout() == Layout::Flat;
    Rendered rendered = flat ? renderFlatChart(values.effective) : renderNestedChart(values);
    rendered.refusals = flat ? flatRefusals(values.effective) : nestedRefusals(values);
    if (!rendered.patches.empty() && rendered.patches.back().isUsers) {
        PatchEntry &last = rendered.patches.back();
        last = PatchEntry::written(withoutLastNewlines(last.spec), last.cause.path);
    }
    return rendered;
}

} // namespace pw
