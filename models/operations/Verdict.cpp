#include "operations/Verdict.h"

namespace pw {

QString Verdict::statusName() const
{
    return QStringList{"ok", "unknown", "warning", "failed"}[static_cast<int>(status)];
}

Value verdictsReply(const Verdicts &verdicts)
{
    List replies;
    for (const Verdict &verdict : verdicts)
        replies.emplace_back(
            Map{{"check", verdict.check}, {"status", verdict.statusName()}, {"message", verdict.text}});
    return replies;
}

QString verdictsText(const Verdicts &verdicts)
{
    QString text;
    for (const Verdict &verdict : verdicts)
        text += "  " + verdict.statusName().leftJustified(8) + verdict.text + u'\n';
    return text;
}

} // namespace pw
