#include "base/Tr.h"
#include "cli/Inputs.h"
#include "project/Files.h"
#include "yaml/Carrier.h"

namespace pw::cli {
namespace {

Error asUsageError(const Error &error)
{
    return usageError(error.message, error.hint);
}

void warnOfParameters(const YamlFile &file, const Edits &edits)
{
    for (const Assignment &parameter : file.carrier ? file.carrier->parameters : std::vector<Assignment>()) {
        if (std::ranges::any_of(edits, [&](const Edit &edit) { return edit.path.overlaps(parameter.path); }))
            Console::note(Tr::tr("warning: %1")
                              .arg(Tr::tr("%1 is also set at %2, which wins over the values.")
                                       .arg(parameter.path.text(), parameter.value.origin().text())));
    }
}

/// Nothing is written unless every edit succeeds.
int editFile(const Invocation &call, const std::function<Result<Edits>(const Value &)> &editsFor)
{
    const QString &path = call.operands.first();
    if (path == u"-")
        return call.console.fail(
            usageError(Tr::tr("Standard input cannot be edited in place."), Tr::tr("Name a file.")));
    QStringList sharedAnchors;
    bool changed = false;
    const Result<void> saved = rewriteText(path, [&](const DecodedText &text) {
        return ValuesSource{path, text}
            .parsed()
            .and_then([&](const YamlFilePtr &file) {
                return editsFor(file->value).and_then([&](const Edits &edits) {
                    warnOfParameters(*file, edits);
                    return applyEdits(file, edits);
                });
            })
            .map([&](const EditedYaml &edited) {
                sharedAnchors = edited.sharedAnchors;
                changed = edited.file->text != text.utf8;
                return DecodedText{edited.file->text, text.encoding};
            });
    });
    if (!saved)
        return call.console.fail(saved.error());
    for (const QString &anchor : std::as_const(sharedAnchors)) {
        Console::note(Tr::tr("note: The value is shared through the anchor &%1. Only the named path has changed; "
                             "the other places keep their values.")
                          .arg(anchor));
    }
    return call.console.answer({{"file", path}, {"changed", changed}}, QString());
}

int set(const Invocation &call)
{
    std::vector<SetFlag> flags = setFlagsOf(call);
    for (const QString &operand : call.operands.mid(1))
        flags.push_back({SetFlag::Kind::Typed, operand});
    if (flags.empty())
        return call.console.fail(usageError(Tr::tr("Nothing to set."), Tr::tr("Add PATH=VALUE after the file.")));
    std::ranges::stable_sort(flags, {}, &SetFlag::kind);
    return editFile(call, [&](Value values) -> Result<Edits> {
        Edits edits;
        for (const SetFlag &flag : flags) {
            const auto assignments = parseSetFlag(flag);
            if (!assignments)
                return failure(asUsageError(assignments.error()));
            for (const Assignment &assignment : *assignments) {
                // A key with nothing after it is a section waiting to be filled, though --set would refuse it.
                for (int depth = 1; depth < assignment.path.size(); ++depth) {
                    if (values.at(assignment.path.first(depth)).isNull() && !assignment.path[depth - 1].isIndex())
                        values = Edit::remove(assignment.path.first(depth)).appliedTo(values);
                }
                const Result<Value> next = assigned(values, assignment);
                if (!next)
                    return failure(next.error());
                values = *next;
                edits.push_back(Edit::set(assignment.path, assignment.value));
            }
        }
        return edits;
    });
}

int unset(const Invocation &call)
{
    return editFile(call, [&](const Value &values) -> Result<Edits> {
        Edits edits;
        for (const QString &operand : call.operands.mid(1)) {
            const Result<Path> path = parsePath(operand);
            if (!path)
                return failure(asUsageError(path.error()));
            if (values.at(*path).isAbsent())
                Console::note(Tr::tr("note: %1 is not in the file.").arg(path->text()));
            else if (std::ranges::count(edits, *path, &Edit::path) == 0)
                edits.push_back(Edit::remove(*path));
        }
        // Indexes mean the file as it was, so deeper paths and later items go first.
        std::ranges::stable_sort(edits, std::greater(), [](const Edit &edit) {
            return std::pair(edit.path.size(), edit.path.last().index());
        });
        return edits;
    });
}

} // namespace

Commands editCommands()
{
    const Options setOptions = optionsNamed(inputOptions(), {"set", "set-string", "set-json", "set-literal"});
    return {{"set", Tr::tr("Change values in a file, keeping the rest of its text."), "FILE [PATH=VALUE...]",
             setOptions, set},
            {"unset", Tr::tr("Remove keys from a file, keeping the rest of its text."), "FILE PATH...", {}, unset}};
}

} // namespace pw::cli
