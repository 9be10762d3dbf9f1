#include "yaml/SyntaxAdvice.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace pw {
namespace {

struct Advice {
    QString message;
    QString hint;
    int byte = 0;
};

int startOfLine(const QByteArray &text, int byte)
{
    return byte == 0 ? 0 : static_cast<int>(text.lastIndexOf('\n', byte - 1)) + 1;
}

Advice adviceOnBytes(const SyntaxProblem &problem, const QByteArray &text)
{
    if (text.left(64).contains('\0')) {
        return {Tr::tr("The file is not UTF-8 text: it is binary, or UTF-16 without a byte order mark."),
                Tr::tr("Save it as UTF-8."), 0};
    }
    if (problem.problem.startsWith("control"))
        return {Tr::tr("YAML does not allow this control character."), Tr::tr("Delete it."), problem.byte};
    return {Tr::tr("The text is not valid UTF-8 here."), Tr::tr("Save the file as UTF-8."),
            startOfLine(text, problem.byte)};
}

/// Characters that a web page or a word processor puts in, on the lines that the parser was reading.
std::optional<Advice> adviceOnPastedText(const QByteArray &text, int fromByte, int toByte)
{
    const QByteArray nearby = text.mid(fromByte, toByte - fromByte);
    if (const qsizetype at = nearby.indexOf("\xC2\xA0"); at >= 0) {
        return Advice{Tr::tr("A non-breaking space stands where YAML needs an ordinary one."),
                      Tr::tr("Replace it with a space; it often comes from a web page."),
                      fromByte + static_cast<int>(at)};
    }
    for (const char *quote : {"\xE2\x80\x9C", "\xE2\x80\x9D", "\xE2\x80\x98"}) {
        if (const qsizetype at = nearby.indexOf(quote); at >= 0) {
            return Advice{Tr::tr("Curly quotes do not quote text in YAML."),
                          Tr::tr("Replace them with straight quotes."), fromByte + static_cast<int>(at)};
        }
    }
    return std::nullopt;
}

Advice adviceOnGrammar(const SyntaxProblem &found, const QString &line)
{
    const QString &problem = found.problem;
    if (found.context.contains("quoted scalar") && problem.contains("unexpected"))
        return {Tr::tr("This quote is never closed."), Tr::tr("Add the closing quote."), found.contextByte};
    if (problem.contains("escape") || problem.contains("hexdecimal")) {
        return {Tr::tr("The backslash starts an escape that YAML does not know."),
                Tr::tr("Double the backslash, or use single quotes."), found.byte};
    }
    if (problem.contains("could not find expected ':'")) {
        return {Tr::tr("This line is neither a key nor a list item."),
                Tr::tr("Write a colon and a space after the key, or indent the line if it continues a value."),
                found.contextByte};
    }
    if (problem.startsWith("mapping values")) {
        return {Tr::tr("A colon and a space stand where no key can start."),
                Tr::tr("Check the indentation and the colon of the line above, or quote the value."), found.byte};
    }
    if (problem.contains("expected ','")) {
        return {Tr::tr("A comma or a closing bracket is missing."),
                Tr::tr("Close the bracket, or quote text that contains brackets."),
                line.trimmed().isEmpty() ? found.contextByte : found.byte};
    }
    if (problem.contains("cannot start any token") || found.context.contains("directive")) {
        return {Tr::tr("An unquoted value cannot start with this character."), Tr::tr("Put the value in quotes."),
                found.byte};
    }
    if (found.context.contains("block") || problem.contains("not allowed in this context")) {
        return {Tr::tr("The indentation of this line fits nothing above it, or text follows a finished value."),
                Tr::tr("Line it up with the keys or list items it belongs to, or quote the whole value."), found.byte};
    }
    return {Tr::tr("This is not valid YAML: %1.").arg(problem),
            Tr::tr("Check the indentation and quotes on this line and the one above."), found.byte};
}

Advice adviceOn(const SyntaxProblem &problem, const QByteArray &text, const LineIndex &lines)
{
    if (problem.isEncoding)
        return adviceOnBytes(problem, text);
    const int lineStart = startOfLine(text, problem.byte);
    const int lineEnd = lines.restOfLine(problem.byte).endByte;
    const QString line = QString::fromUtf8(text.mid(lineStart, lineEnd - lineStart));
    static const QRegularExpression tabInIndentation(R"(^[ -]*\t)");
    if (tabInIndentation.match(line).hasMatch())
        return {Tr::tr("YAML does not allow a tab in the indentation."), Tr::tr("Indent with spaces."), lineStart};
    if (line.startsWith("```"))
        return {Tr::tr("This is a Markdown code fence, not YAML."), Tr::tr("Delete the ``` lines around the text."),
                lineStart};
    static const QRegularExpression conflictMarker("^(<{7}|={7}|>{7})");
    const Advice advice = adviceOnGrammar(problem, line);
    const int causeStart = startOfLine(text, std::min(advice.byte, problem.byte));
    const int above = startOfLine(text, std::max(causeStart - 1, 0));
    for (const int start : {above, causeStart}) {
        if (conflictMarker.match(QString::fromUtf8(text.mid(start, 7))).hasMatch())
            return {Tr::tr("The file holds a merge conflict marker."), Tr::tr("Resolve the conflict."), start};
    }
    return adviceOnPastedText(text, above, lineEnd).value_or(advice);
}

} // namespace

Error explainSyntaxProblem(const SyntaxProblem &problem, const QByteArray &utf8, const LineIndex &lines,
                           const SourcePtr &source)
{
    const Advice advice = adviceOn(problem, utf8, lines);
    int byte = advice.byte;
    // The end of the file is no place to show: step back to the last line with text.
    if (byte >= utf8.size()) {
        while (byte > 0 && QByteArrayView(" \r\n").contains(utf8[byte - 1]))
            --byte;
        byte = startOfLine(utf8, byte);
    }
    return {"yaml-syntax", advice.message, advice.hint, {source, lines.restOfLine(byte), {}}};
}

} // namespace pw
