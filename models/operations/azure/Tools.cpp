#include "operations/azure/Tools.h"

#include "base/Tr.h"
#include "operations/azure/ManualCommands.h"
#include "project/Files.h"

#include <QTemporaryDir>

namespace pw {

ProgramCall callOf(const QStringList &command)
{
    ProgramCall call{{}, command};
    if (command.value(0) == u"env") {
        for (call.arguments.removeFirst(); call.arguments.value(0).contains(u'='); call.arguments.removeFirst())
            call.environment.insert(call.arguments.first().section(u'=', 0, 0),
                                    call.arguments.first().section(u'=', 1));
    }
    call.program = call.arguments.value(0);
    call.arguments = call.arguments.mid(1);
    return call;
}

Error withCommandToCopy(Error error, const QStringList &command)
{
    if (error.code == u"program-missing")
        error.hint = Tr::tr("Run this where it is installed: %1").arg(manual::line(command));
    return error;
}

Result<QByteArray> outputWithFile(const std::function<QStringList(const QString &)> &command, const QString &text,
                                  const Task &task)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure("cannot-write", folder.errorString());
    const QString file = folder.filePath("input.json");
    return writeBytes(file, text.toUtf8()).and_then([&] { return outputOf(callOf(command(file)), task); });
}

} // namespace pw
