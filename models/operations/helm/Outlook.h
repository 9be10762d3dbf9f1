#pragma once

#include <QString>

namespace pw {

/// What happens next to a Pending pod, the worst first.
enum class Outlook {
    /// Not until somebody changes something.
    Never,
    /// Something is tried again and again, such as a pull or a scale-up.
    Failing,
    /// Every pool that it fits is at its most nodes.
    PoolFull,
    Unclear,
    /// A pool could grow for it, but nothing says that one does.
    NeedsNode,
    NodeStarting,
    Queued,
    Starting,
    Leaving,
};

/// For scripts: never translated.
QString outlookName(Outlook outlook);
/// A word or two.
QString outlookTitle(Outlook outlook);

} // namespace pw
