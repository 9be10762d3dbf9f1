#include "document/RunningChanges.h"

#include "base/Tr.h"
#include "document/TaskRunner.h"

namespace pw {

bool isChangeRunning(const QObject &root)
{
    return std::ranges::any_of(root.findChildren<TaskRunner *>(), &TaskRunner::isChanging);
}

bool confirmNoChangeRuns(const QObject &root, Prompts &prompts)
{
    if (!isChangeRunning(root))
        return true;
    if (prompts.confirm(Tr::tr("A deployment is still running."),
                        Tr::tr("The window stays open until it has ended or stopped in good order."),
                        Tr::tr("Stop it")))
        std::ranges::for_each(root.findChildren<TaskRunner *>(), &TaskRunner::cancel);
    return false;
}

} // namespace pw
