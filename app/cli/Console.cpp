#include "cli/Console.h"

#include "base/Json.h"
#include "project/replies/Replies.h"

#include <cstdio>

namespace pw::cli {
namespace {

void writeTo(FILE *stream, const QString &text)
{
    const QByteArray bytes = text.toUtf8();
    // A failure shows in the stream's error flag, which main() looks at once.
    static_cast<void>(std::fwrite(bytes.constData(), 1, static_cast<size_t>(bytes.size()), stream));
}

} // namespace

void Console::print(const QString &text)
{
    writeTo(stdout, text);
}

void Console::printJson(const Value &reply)
{
    print(toJson(reply, JsonLayout::Indented) + u'\n');
}

void Console::printJson(Map reply, const QString &key, const std::function<void(const ItemSink &)> &produce)
{
    reply.set(key, List());
    const QString frame = toJson(reply, JsonLayout::Indented);
    const qsizetype bracket = frame.lastIndexOf(u']');
    print(frame.left(bracket));
    bool isFirst = true;
    produce([&](const Value &item) {
        print((std::exchange(isFirst, false) ? "" : ",")
              + QString(u'\n' + toJson(item, JsonLayout::Indented)).replace(u'\n', QLatin1String("\n    ")));
    });
    print((isFirst ? "" : "\n  ") + frame.mid(bracket) + u'\n');
}

void Console::note(const QString &line)
{
    writeTo(stderr, line + u'\n');
}

int Console::answer(const Map &reply, const QString &text, ExitStatus status) const
{
    wantsJson() ? printJson(reply) : print(text);
    return status;
}

int Console::answer(const Map &reply, const QStringList &lines, ExitStatus status) const
{
    return answer(reply, lines.join(u'\n') + u'\n', status);
}

void Console::showBeforeAsking(const QString &plan) const
{
    wantsJson() ? note(plan.trimmed()) : print(plan.trimmed() + "\n\n");
}

int Console::fail(const Error &error, Map reply) const
{
    note(error.text());
    if (wantsJson()) {
        reply.set("error", errorReply(error));
        printJson(reply);
    }
    const QStringList usageCodes{"usage", "cannot-open", "chart-version", "project-file"};
    return usageCodes.contains(error.code) ? WrongUsage : Failed;
}

QStringList tableLines(const std::vector<QStringList> &rows)
{
    QStringList lines(std::ssize(rows));
    for (qsizetype column = 0; column < rows.front().size(); ++column) {
        qsizetype width = 0;
        for (const QStringList &row : rows)
            width = std::max(width, row[column].size());
        for (qsizetype line = 0; const QStringList &row : rows)
            lines[line++] += (row[column].isEmpty() ? "-" : row[column]).leftJustified(width + 2);
    }
    return lines;
}

Error usageError(const QString &message, const QString &hint)
{
    return {"usage", message, hint, {}};
}

} // namespace pw::cli
