#include "checks/Fixing.h"

#include "checks/Checks.h"

#include <algorithm>

namespace pw {
namespace {

/// Two fixes that touch one place must not run on the same analysis: the second would be stale.
bool claim(std::vector<Path> &claimed, const Fix &fix)
{
    std::vector<Path> places;
    if (fix.mendText)
        places.emplace_back();
    for (const Edit &edit : fix.edits) {
        places.push_back(edit.path);
        if (!edit.destination.isEmpty())
            places.push_back(edit.destination);
    }
    const auto isClaimed = [&](const Path &place) {
        return std::ranges::any_of(claimed, [&](const Path &other) { return other.overlaps(place); });
    };
    if (std::ranges::any_of(places, isClaimed))
        return false;
    claimed.insert(claimed.end(), places.begin(), places.end());
    return true;
}

} // namespace

Result<std::vector<ValuesSource>> withFix(std::vector<ValuesSource> layers, const Fix &fix)
{
    ValuesSource &layer = layers.at(static_cast<size_t>(fix.layer));
    if (fix.mendText) {
        layer.text = fix.mendText(layer.text);
        return layers;
    }
    return layer.parsed()
        .and_then([&](const YamlFilePtr &file) { return applyEdits(file, fix.edits); })
        .map([&](const EditedYaml &edited) {
            layer.text.utf8 = edited.file->text;
            layer.yaml = edited.file;
            return layers;
        });
}

FixedInput withAllFixes(ValuesInput input, const Surroundings &surroundings, const std::stop_token &stop)
{
    constexpr int mostRounds = 20;
    FixedInput result{std::move(input), {}};
    std::vector<ValuesSource> &layers = result.input.layers;
    for (int round = 0; round < mostRounds && !stop.stop_requested(); ++round) {
        const size_t before = result.fixed.size();
        std::vector<Path> claimed;
        for (const Finding &finding : runChecks(Analysis(result.input), surroundings, stop)) {
            if (!finding.fix || stop.stop_requested() || !claim(claimed, *finding.fix))
                continue;
            const auto index = static_cast<size_t>(finding.fix->layer);
            const Result<std::vector<ValuesSource>> changed = withFix(layers, *finding.fix);
            if (changed && (*changed)[index].text != layers[index].text) {
                layers = *changed;
                result.fixed.push_back(finding);
            }
        }
        if (result.fixed.size() == before)
            break;
    }
    return result;
}

} // namespace pw
