#include "operations/azure/Tools.h"

#include "base/Tr.h"
#include "operations/azure/ManualCommands.h"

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

} // namespace pw
