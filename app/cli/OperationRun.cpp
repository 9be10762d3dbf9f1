#include "cli/OperationRun.h"

#include "cli/Confirm.h"
#include "cli/Inputs.h"
#include "cli/LayerFile.h"
#include "cli/TargetOptions.h"
#include "operations/LocalEdits.h"

namespace pw::cli {

namespace {

Result<ApplyOptions> applyOptionsOf(const Invocation &call)
{
    return durationOf(call, "timeout", {}).map([&](std::chrono::seconds timeout) {
        return ApplyOptions{!call.has("no-wait"), timeout.count() > 0 ? std::optional(timeout) : std::nullopt};
    });
}

/// A values file that cannot be edited must be known before anything is changed.
Result<void> announceWriteBack(const Invocation &call, const Proposal &proposal, const ValuesInput &values)
{
    if (proposal.writeBack.isEmpty() || values.layers.empty())
        return {};
    const QString &file = values.layers.back().name;
    return checkEditable(values)
        .and_then([&] { return call.has("values") ? Environments() : readEnvironments(call); })
        .and_then([&](const Environments &all) { return checkIsOwnFile(file, all); })
        .map([&] { Console::note(proposal.writeBack.arg(file)); });
}

Result<void> askToApply(const Invocation &call, const Proposal &proposal)
{
    if (proposal.changesNothing)
        return {};
    const auto &[verb, name] = proposal.confirmation;
    return name.isEmpty() ? confirm(call, verb + u'?') : confirmByTyping(call, verb + u'?', name);
}

Result<void> writeBack(const Invocation &call, const Outcome &outcome)
{
    if (outcome.values.empty())
        return {};
    // Read again: the wait may have been long.
    return readFiles(call).and_then([&](const Environment &now) -> Result<void> {
        if (now.values.layers.empty())
            return {};
        return editLastLayer(now.values, [&](LayerEdit &edit) { assignAll(edit, outcome.values); });
    });
}

} // namespace

int OperationRun::run(const Invocation &call, const OperationPtr &operation, const Environment &environment,
                      const Task &task) const
{
    const Console &console = call.console;
    const Result<ApplyOptions> options = applyOptionsOf(call);
    Result<Proposal> proposal = options.and_then([&](const auto &) { return operation->plan(environment, task); });
    if (!proposal)
        return console.fail(proposal.error());
    nameLocalEdits(*proposal, environment, call.given("project"), {}, task);
    if (const Result<void> fresh = saved ? saved->checkMatches(proposal->file.value()) : Result<void>(); !fresh)
        return console.fail(fresh.error());
    const Map context = failsWithProposal ? proposal->reply : Map();

    if (onlyPlans) {
        const Result<void> usable = proposal->checkPassed().and_then(
            [&] { return call.has("out") ? proposal->file.value().write(call.value("out")) : Result<void>(); });
        if (usable)
            return console.answer(proposal->reply, proposal->text());
        if (!console.wantsJson())
            Console::print(proposal->text());
        return console.fail(usable.error(), context);
    }

    if (showsOnStandardError)
        Console::note(proposal->text().trimmed());
    else
        console.showBeforeAsking(proposal->text());
    if (proposal->refusal)
        return console.fail(*proposal->refusal);
    const Result<Outcome> outcome =
        proposal->checkPassed()
            .and_then([&] { return announceWriteBack(call, *proposal, environment.values); })
            .and_then([&] { return askToApply(call, *proposal); })
            .and_then([&] { return operation->apply(*proposal, *options, task); });
    if (!outcome)
        return console.fail(outcome.error(), context);
    if (const Result<void> written =
            writeBack(call, *outcome).and_then([&] { return keep ? keep(*outcome) : Result<void>(); });
        !written) {
        Error error = written.error();
        error.message.prepend(outcome->text + u' ');
        return console.fail(error, outcome->reply);
    }
    const QString text = printedField.isEmpty() ? outcome->text : outcome->reply[printedField].display();
    const bool isSaid = text.isEmpty() || (text == proposal->title && !showsOnStandardError);
    return console.answer(outcome->reply, isSaid ? QString() : text + u'\n');
}

} // namespace pw::cli
