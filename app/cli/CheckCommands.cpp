#include "base/Tr.h"
#include "cli/Inputs.h"
#include "io/Replies.h"

namespace pw::cli {
namespace {

int reportFindings(const Invocation &call, const Findings &findings, Map reply)
{
    const int errors = countOf(findings, Severity::Error);
    const int warnings = countOf(findings, Severity::Warning);
    if (call.console.wantsJson()) {
        reply.set("findings", findingsReply(findings));
        Console::printJson(reply);
    } else {
        for (const Finding &finding : findings)
            Console::print(findingLine(finding) + u'\n');
        Console::print(errors + warnings == 0 ? Tr::tr("No problems found.") + u'\n'
                                              : Tr::tr("Errors: %1. Warnings: %2.").arg(errors).arg(warnings) + u'\n');
    }
    return errors > 0 || (warnings > 0 && call.parser.isSet("strict")) ? Failed : Done;
}

int check(const Invocation &call)
{
    Result<AnalysisInput> input = readInput(call);
    if (!input && input.error().code == u"input-limit") {
        const Error &error = input.error();
        return reportFindings(call, {{error.code, Severity::Error, error.sentence(), error.origin}}, {});
    }
    if (!input)
        return call.console.fail(input.error());
    const Analysis analysis(std::move(*input));
    return reportFindings(call, analysis.check(), chartReply(analysis));
}

} // namespace

Commands checkCommands()
{
    const QList<QCommandLineOption> options{{"strict", Tr::tr("Fail on warnings too.")}};
    return {{"check", Tr::tr("Find mistakes in the values."), {}, inputOptions() + options, check}};
}

} // namespace pw::cli
