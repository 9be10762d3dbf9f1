#include "chart/values/ChartRelease.h"

#include "base/Tree.h"
#include "chart/values/KeyCatalogue.h"
#include "chart/values/Values.h"
#include "yaml/Resources.h"

#include <algorithm>

namespace pw {

ChartRelease::ChartRelease(const Value &entry)
    : m_entry(entry), m_number(QVersionNumber::fromString(entry["version"].string()))
{}

const std::vector<ChartRelease> &ChartRelease::all()
{
    static const std::vector<ChartRelease> releases = [] {
        std::vector<ChartRelease> read;
        const Value entries = loadChartResource(":/charts/releases.yaml");
        for (const Value &entry : entries.list())
            read.push_back(ChartRelease(entry));
        return read;
    }();
    return releases;
}

const ChartRelease &ChartRelease::nearest(const QVersionNumber &number)
{
    const auto next = std::ranges::upper_bound(all(), number, {}, &ChartRelease::number);
    return next == all().begin() ? all().back() : *(next - 1);
}

bool ChartRelease::has(Trait trait) const
{
    static const QStringList names{"credentialsInEveryContainer", "affinityBesideNodeSelector", "pathStyleInPods"};
    const Value name = names.at(static_cast<int>(trait));
    return std::ranges::any_of(all(), [&](const ChartRelease &each) {
        return each.m_number <= m_number && each.m_entry["traits"].holds(name);
    });
}

const Value &ChartRelease::defaults() const
{
    if (this == &all().back())
        return chartDefaults(Layout::Nested);
    static const List derived = [] {
        List list;
        std::ranges::transform(all(), std::back_inserter(list), &ChartRelease::deriveDefaults);
        return list;
    }();
    return derived.at(static_cast<size_t>(this - all().data()));
}

/// The newest release's defaults, with all that came after this one taken back.
Value ChartRelease::deriveDefaults() const
{
    Value defaults = chartDefaults(Layout::Nested);
    for (auto later = all().rbegin(); later->m_number > m_number; ++later) {
        if (later->m_entry["earlierDefaults"].isSet())
            defaults = overDefaults(defaults, later->m_entry["earlierDefaults"]);
    }
    defaults = withValue(defaults, {"operator", "container", "image", "tag"}, m_entry["tag"]);
    defaults = withValue(defaults, {"global", "azure", "images", "operator", "tag"},
                         m_entry[m_entry["extensionTag"].isSet() ? "extensionTag" : "tag"]);
    return KeyCatalogue::of(Layout::Nested).withoutKeysAfter(m_number, defaults);
}

std::vector<ChartRelease::Change> ChartRelease::changes() const
{
    std::vector<Change> changes;
    for (const Value &change : m_entry["changes"].list())
        changes.push_back({resourceText(change["title"]), resourceText(change["help"]), stringsOf(change["when"])});
    return changes;
}

} // namespace pw
