#include "operations/access/AccessSurvey.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "operations/azure/ManualCommands.h"
#include "remote/Process.h"

namespace pw {

void AccessSurvey::addCors(BucketKind kind, const List &rules,
                           const std::function<Result<void>(const List &, const Task &)> &write)
{
    const List wanted = withConsoleRule(kind, rules, spec.origin);
    parts.push_back({"cors", Tr::tr("CORS rule for the console"), Value(rules).ifSet(), wanted,
                     [write, wanted](const Task &task) { return write(wanted, task); }});
}

QString AccessSurvey::wrongTrust(const QStringList &trusted, const QString &needed) const
{
    return trusted.isEmpty() ? QString()
                             : Tr::tr("%1 trusts %2, but the operator runs as %3, so it could not sign in.")
                                   .arg(spec.identity, trusted.join(", "), needed);
}

Result<Value> CloudProgram::run(const QStringList &arguments, const Task &task) const
{
    task.log(manual::line(QStringList{m_program} + arguments));
    ProgramCall call{m_program, arguments + m_options};
    call.environment.insert("AWS_PAGER", "");
    Result<QByteArray> output = outputOf(call, task);
    if (!output && output.error().code == u"program-missing")
        output.error().hint = Tr::tr("Install it and sign in, or export the steps as Terraform or as a script.");
    return output.and_then([&](const QByteArray &text) -> Result<Value> {
        const Result<Value> reply = text.trimmed().isEmpty() ? Value(Map()) : parseJson(text);
        return reply ? reply
                     : failure("bad-reply", Tr::tr("What %1 says cannot be read.")
                                                .arg(manual::line(QStringList{m_program} + arguments.mid(0, 3))));
    });
}

Value CloudProgram::read(const QStringList &arguments, const Task &task, const char *absence)
{
    if (error)
        return {};
    const Result<Value> reply = run(arguments, task);
    if (!reply && (absence == nullptr || !reply.error().message.contains(QLatin1String(absence))))
        error = reply.error();
    return reply.value_or(Value());
}

AccessPart::Maker CloudProgram::maker(const QStringList &arguments) const
{
    return [program = *this, arguments](const Task &task) {
        return program.run(arguments, task).map([](const Value &) {});
    };
}

AccessPart::Maker outlasting(const char *lag, const AccessPart::Maker &make)
{
    return [pattern = QRegularExpression(lag), make](const Task &task) {
        Result<void> made;
        const Result<bool> ended = task.poll(std::chrono::seconds(90), [&] {
            made = make(task);
            return Result<bool>(made || !made.error().message.contains(pattern));
        });
        return ended.and_then([&](bool) { return made; });
    };
}

} // namespace pw
