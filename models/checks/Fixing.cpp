#include "checks/Fixing.h"

#include "base/PathSet.h"
#include "yaml/Comments.h"

#include <algorithm>
#include <map>
#include <span>

namespace pw {
namespace {

/// Two fixes that touch one place must not run on the same analysis: the second would be stale.
bool claim(PathSet &claimed, const Fix &fix)
{
    std::vector<Path> places;
    if (fix.mendText)
        places.emplace_back();
    for (const Edit &edit : fix.edits) {
        places.push_back(edit.path);
        if (!edit.destination.isEmpty())
            places.push_back(edit.destination);
    }
    if (std::ranges::any_of(places, [&](const Path &place) { return claimed.overlaps(place); }))
        return false;
    for (const Path &place : places)
        claimed.add(place);
    return true;
}

/// Such as one whose value the file has already, because the fault is another file's.
bool isIdle(const Fix &fix, const Value &root)
{
    return !fix.mendText && std::ranges::all_of(fix.edits, [&](const Edit &edit) {
        return edit.kind == Edit::Kind::Set ? root.at(edit.path) == edit.value
                                            : edit.kind != Edit::Kind::Insert && root.at(edit.path).isAbsent();
    });
}

Result<ValuesSource> fixedFile(ValuesSource source, const Fix &fix)
{
    if (fix.mendText) {
        source.text = fix.mendText(source.text);
        return source;
    }
    const Result<YamlFilePtr> before = source.parsed();
    const Result<EditedYaml> edited =
        before.and_then([&](const YamlFilePtr &file) { return applyEdits(file, fix.edits); });
    if (!edited)
        return failure(edited.error());
    source.yaml = edited->file;
    source.text.utf8 = withLostComments(**before, *edited->file);
    // Inside a text that spans lines there is no room for a comment.
    if (const Result<YamlFilePtr> after = source.parsed(); !after || (*after)->value != edited->file->value)
        source.text.utf8 = edited->file->text;
    return source;
}

/// All at once, so that the file is read a few times and not once for each. A failure is narrowed down by halves.
void applyTogether(ValuesSource &file, std::span<const Finding> findings, Findings &fixed)
{
    Fix all;
    for (const Finding &finding : findings) {
        const Fix fix = finding.fix.value_or(Fix());
        all.edits.insert(all.edits.end(), fix.edits.begin(), fix.edits.end());
        all.mendText = fix.mendText;
    }
    if (const Result<ValuesSource> changed = fixedFile(file, all); changed && *changed != file) {
        file = *changed;
        fixed.insert(fixed.end(), findings.begin(), findings.end());
    } else if (!changed && findings.size() > 1) {
        applyTogether(file, findings.first(findings.size() / 2), fixed);
        applyTogether(file, findings.subspan(findings.size() / 2), fixed);
    }
}

Edit::Sort sortOfFix(const Finding &finding)
{
    return finding.fix && !finding.fix->edits.empty() ? finding.fix->edits.front().sort() : Edit::Sort::Alone;
}

} // namespace

Result<std::vector<ValuesSource>> withFix(std::vector<ValuesSource> files, const Fix &fix)
{
    ValuesSource &file = files.at(static_cast<size_t>(fix.layer));
    return fixedFile(file, fix).map([&](const ValuesSource &changed) {
        file = changed;
        return files;
    });
}

Findings applyFixes(std::vector<ValuesSource> &files, int valuesFiles, const Findings &findings)
{
    for (ValuesSource &file : files)
        file.yaml = file.parsed().value_or(nullptr);
    std::map<int, PathSet> claimed;
    std::map<int, Findings> byFile;
    for (const Finding &finding : findings) {
        if (!finding.fix)
            continue;
        const int index = finding.fix->layer;
        const YamlFilePtr &yaml = files.at(static_cast<size_t>(index)).yaml;
        if (!isIdle(*finding.fix, yaml ? yaml->value : Value())
            && claim(claimed[index < valuesFiles ? -1 : index], *finding.fix))
            byFile[index].push_back(finding);
    }
    Findings fixed;
    for (auto &[index, ofFile] : byFile) {
        std::ranges::stable_sort(ofFile, {}, sortOfFix);
        const auto first = std::ssize(fixed);
        applyTogether(files[static_cast<size_t>(index)], ofFile, fixed);
        std::ranges::stable_sort(fixed.begin() + first, fixed.end(), {},
                                 [](const Finding &each) { return each.origin.span.line; });
    }
    return fixed;
}

} // namespace pw
