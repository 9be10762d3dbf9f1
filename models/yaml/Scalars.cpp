#include "yaml/Scalars.h"

#include <QRegularExpression>

#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <optional>

namespace pw {
namespace {

bool isOneOf(const QString &text, std::initializer_list<std::string_view> words)
{
    const auto isSame = [](QChar a, char b) { return a == QLatin1Char(b); };
    return std::ranges::any_of(words, [&](std::string_view word) { return std::ranges::equal(text, word, isSame); });
}

/// Go's strconv.ParseInt with base 0, then ParseUint.
std::optional<double> integerOf(std::string_view digits)
{
    const bool negative = digits.starts_with('-');
    if (negative || digits.starts_with('+'))
        digits.remove_prefix(1);
    int base = 10;
    if (digits.size() > 1 && digits[0] == '0') {
        const int letter = digits[1] | 0x20;
        base = letter == 'x' ? 16 : letter == 'b' ? 2 : 8;
        digits.remove_prefix(base != 8 || letter == 'o' ? 2 : 1);
    }
    quint64 number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    if (error != std::errc() || end != digits.data() + digits.size())
        return std::nullopt;
    return negative && number != 0 ? -static_cast<double>(number) : static_cast<double>(number);
}

std::optional<double> numberOf(const QString &text)
{
    QByteArray digits = text.toLatin1();
    if (digits.contains('_'))
        digits.replace("_", "");
    const std::string_view view(digits.constData(), static_cast<size_t>(digits.size()));
    if (const std::optional<double> whole = integerOf(view))
        return whole;
    if (view.find_first_not_of("0123456789+-.eE") != std::string_view::npos)
        return std::nullopt;
    bool isNumber = false;
    const double number = digits.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

bool canStandUnquoted(const QString &text, bool inFlow)
{
    if (text.isEmpty() || !isPrintable(text) || text.back().isSpace() || text.front().isSpace())
        return false;
    if (QStringView(u"-?:,[]{}#&*!|>'\"%@`").contains(text.front()) || text.startsWith("..."))
        return false;
    if (text.endsWith(u':') || text.contains(u": ") || text.contains(u" #") || isOneOf(text, {"<<", "="}))
        return false;
    if (inFlow && std::any_of(text.begin(), text.end(), [](QChar c) { return QStringView(u",[]{}?").contains(c); }))
        return false;
    // Helm keeps dates and 12:30 as text, but other YAML 1.1 readers do not.
    static const QRegularExpression dateOrTime(R"(^(\d{4}-\d\d?-\d\d?($|[Tt ])|\+?\d[\d_]*(:\d\d?)+(\.\d*)?$))");
    if ((text.front().isDigit() || text.front() == u'+') && dateOrTime.match(text).hasMatch())
        return false;
    return plainScalar(text).isString();
}

QString doubleQuoted(const QString &text)
{
    const bool needsEscapes = std::any_of(
        text.begin(), text.end(), [](QChar c) { return c.unicode() >= 0x7F && !isPrintable(QStringView(&c, 1)); });
    YAML::Emitter emitter;
    if (needsEscapes)
        emitter.SetOutputCharset(YAML::EscapeNonAscii);
    emitter << YAML::DoubleQuoted << text.toStdString();
    return QString::fromUtf8(emitter.c_str());
}

} // namespace

Value plainScalar(const QString &text, Origin origin)
{
    if (text.size() <= 5) {
        if (isOneOf(text, {"", "~", "null", "Null", "NULL"}))
            return Value::null(std::move(origin));
        if (isOneOf(text, {"y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE"}))
            return {true, std::move(origin)};
        if (isOneOf(text, {"n", "N", "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE"}))
            return {false, std::move(origin)};
        if (isOneOf(text, {".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF", "-.inf", "-.Inf", "-.INF", ".nan", ".NaN",
                           ".NAN"}))
            return {std::numeric_limits<double>::infinity(), std::move(origin)};
    }
    const char16_t first = text.front().unicode();
    if ((first >= u'0' && first <= u'9') || first == u'-' || first == u'+' || first == u'.') {
        if (const std::optional<double> number = numberOf(text))
            return {*number, std::move(origin)};
    }
    return {text, std::move(origin)};
}

QString scalarText(const Value &scalar, Quoting preferred, bool inFlow)
{
    if (!scalar.isString())
        return scalar.isNil() ? QStringLiteral("null") : scalar.display();
    const QString &text = scalar.string();
    if (preferred == Quoting::Plain && canStandUnquoted(text, inFlow))
        return text;
    const bool singleReadsBetter = preferred == Quoting::Plain && text.contains(u'"') && !text.contains(u'\'');
    if ((preferred == Quoting::Single || singleReadsBetter) && isPrintable(text))
        return u'\'' + QString(text).replace("'", "''") + u'\'';
    return doubleQuoted(text);
}

bool isPrintable(QStringView text)
{
    return std::none_of(text.begin(), text.end(), [](QChar character) {
        const char16_t c = character.unicode();
        return c < 0x20 || (c >= 0x7F && c <= 0xA0) || c == 0x2028 || c == 0x2029 || c == 0xFEFF || c >= 0xFFFE;
    });
}

bool suitsBlockScalar(const QString &text)
{
    if (!text.contains(u'\n') || text.front().isSpace() || text.endsWith("\n\n"))
        return false;
    const QList<QStringView> lines = QStringView(text).split(u'\n');
    return std::all_of(lines.begin(), lines.end(),
                       [](QStringView line) { return isPrintable(line) && !line.endsWith(u' '); });
}

} // namespace pw
