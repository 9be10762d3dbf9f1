#include "checks/Fixing.h"

#include "checks/Checks.h"

#include <algorithm>
#include <map>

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

FixedInput withFixes(ValuesInput input, const Findings &findings, std::vector<ValuesSource> workloads)
{
    FixedInput result{std::move(input), {}, std::move(workloads)};
    std::vector<ValuesSource> &layers = result.input.layers;
    const auto valuesFiles = static_cast<int>(layers.size());
    layers.insert(layers.end(), result.workloads.begin(), result.workloads.end());
    // Values files lie over each other, whereas each workload file stands alone.
    std::map<int, std::vector<Path>> claimed;
    for (const Finding &finding : findings) {
        if (!finding.fix || !claim(claimed[finding.fix->layer < valuesFiles ? -1 : finding.fix->layer], *finding.fix))
            continue;
        const auto index = static_cast<size_t>(finding.fix->layer);
        const Result<std::vector<ValuesSource>> changed = withFix(layers, *finding.fix);
        if (changed && (*changed)[index].text != layers[index].text) {
            layers = *changed;
            result.fixed.push_back(finding);
        }
    }
    result.workloads.assign(layers.begin() + valuesFiles, layers.end());
    layers.resize(static_cast<size_t>(valuesFiles));
    return result;
}

FixedInput withAllFixes(ValuesInput input, const Surroundings &surroundings, const std::stop_token &stop)
{
    FixedInput result{std::move(input), {}};
    for (int round = 0; round < mostFixRounds && !stop.stop_requested(); ++round) {
        const FixedInput next = withFixes(result.input, runChecks(Analysis(result.input), surroundings, stop));
        if (next.fixed.empty())
            break;
        result.input = next.input;
        result.fixed.insert(result.fixed.end(), next.fixed.begin(), next.fixed.end());
    }
    return result;
}

} // namespace pw
