#include "base/Quantity.h"

#include "base/Tr.h"
#include "base/Value.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

namespace pw {
namespace {

// About 4 PB. Amounts stop here, so that the sum of any two still fits.
constexpr qint64 largestMilli = 4'000'000'000'000'000'000;

struct Scale {
    qint64 powerOfTen = 0;
    qsizetype powerOf1024 = 0;
};

std::optional<Scale> scaleOf(QStringView suffix)
{
    if (suffix.isEmpty())
        return Scale{};
    if (suffix.size() == 1) {
        const qsizetype step = QStringView(u"num kMGTPE").indexOf(suffix[0]);
        return step < 0 || suffix[0] == u' ' ? std::nullopt : std::optional(Scale{(step - 3) * 3, 0});
    }
    if (suffix.size() == 2 && suffix[1] == u'i') {
        const qsizetype step = QStringView(u"KMGTPE").indexOf(suffix[0]);
        return step < 0 ? std::nullopt : std::optional(Scale{0, step + 1});
    }
    bool isNumber = false;
    const int exponent = suffix.mid(1).toInt(&isNumber);
    const bool spaced = suffix[1].isSpace() || suffix.back().isSpace();
    return isNumber && !spaced && suffix[0].toLower() == u'e' ? std::optional(Scale{exponent, 0}) : std::nullopt;
}

void multiplyDigits(std::string &digits, int factor)
{
    int carry = 0;
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit) {
        carry += (*digit - '0') * factor;
        *digit = static_cast<char>('0' + carry % 10);
        carry /= 10;
    }
    if (carry > 0)
        digits.insert(0, std::to_string(carry));
}

/// digits × 10^shift, rounded up.
qint64 shiftedDigits(const std::string &digits, qint64 shift)
{
    const qint64 wholeDigits = std::ssize(digits) + std::min<qint64>(shift, 30);
    qint64 result = 0;
    for (qint64 i = 0; i < wholeDigits; ++i) {
        if (result > largestMilli / 10)
            return largestMilli;
        result = result * 10 + (i < std::ssize(digits) ? digits[static_cast<size_t>(i)] - '0' : 0);
    }
    const auto fractionStart = static_cast<size_t>(std::max<qint64>(wholeDigits, 0));
    return result + (digits.find_first_not_of('0', fractionStart) != std::string::npos ? 1 : 0);
}

std::optional<qint64> milliOf(QStringView text)
{
    const bool negative = text.startsWith(u'-');
    qsizetype position = negative || text.startsWith(u'+') ? 1 : 0;
    std::string digits;
    qint64 decimals = 0;
    bool afterPoint = false;
    for (; position < text.size(); ++position) {
        const char16_t c = text[position].unicode();
        if (c == u'.' && !afterPoint) {
            afterPoint = true;
        } else if (c >= u'0' && c <= u'9') {
            digits += static_cast<char>(c);
            decimals += afterPoint ? 1 : 0;
        } else {
            break;
        }
    }
    const std::optional<Scale> scale = scaleOf(text.mid(position));
    if (digits.empty() || !scale)
        return std::nullopt;
    for (qsizetype i = 0; i < scale->powerOf1024; ++i)
        multiplyDigits(digits, 1024);
    const qint64 milli = shiftedDigits(digits, scale->powerOfTen + 3 - decimals);
    return negative ? -milli : milli;
}

} // namespace

Quantity Quantity::fromMilli(qint64 milli)
{
    Quantity quantity;
    quantity.m_milli = std::clamp(milli, -largestMilli, largestMilli);
    return quantity;
}

Result<Quantity> Quantity::parse(const QString &text)
{
    if (const std::optional<qint64> milli = milliOf(QStringView(text).trimmed()))
        return fromMilli(*milli);
    const QString meant = repaired(text);
    QString hint = Tr::tr("Write a number with an optional suffix, such as 4, 500m or 16Gi.");
    if (meant.endsWith(u'i'))
        hint = Tr::tr("Use %1 or %2.").arg(meant, meant.chopped(1).replace(u'K', u'k'));
    else if (!meant.isEmpty())
        hint = Tr::tr("Use %1.").arg(meant);
    return failure("quantity", Tr::tr("%1 is not a quantity.").arg(text.isEmpty() ? "\"\"" : text), hint);
}

Result<Quantity> Quantity::from(const Value &value)
{
    constexpr double mostExact = 1e9;
    if (const double units = value.number(); units >= 1 && units <= mostExact && std::trunc(units) == units)
        return fromUnits(static_cast<qint64>(units));
    return parse(value.display());
}

Quantity Quantity::orZero(const Value &value)
{
    return fromMilli(milliOf(QStringView(value.display()).trimmed()).value_or(0));
}

QString Quantity::repaired(const QString &text)
{
    static const QRegularExpression spelling(
        R"(^\s*([0-9]+(?:\.[0-9]+)?)\s*(?:([kmgtp])(?:i|b|ib)?|v?cpus?|cores?|gpus?)\s*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = spelling.match(text);
    if (!match.hasMatch())
        return {};
    if (text.trimmed().endsWith(u'm'))
        return match.captured(1) + u'm';
    return match.captured(1) + (match.captured(2).isEmpty() ? QString() : match.captured(2).toUpper() + u'i');
}

QString Quantity::countText() const
{
    return isWhole() ? QString::number(m_milli / 1000) : QString::number(m_milli) + u'm';
}

QString Quantity::bytesText() const
{
    if (!isWhole() || isZero())
        return countText();
    qint64 amount = m_milli / 1000;
    QString suffix;
    for (const char *larger : {"Ki", "Mi", "Gi", "Ti"}) {
        if (amount % 1024 != 0)
            break;
        amount /= 1024;
        suffix = larger;
    }
    return QString::number(amount) + suffix;
}

QString Quantity::readableBytes() const
{
    double amount = static_cast<double>(m_milli) / 1000;
    QString unit = "B";
    for (const char *larger : {"KiB", "MiB", "GiB"}) {
        if (std::abs(amount) < 1024)
            break;
        amount /= 1024;
        unit = larger;
    }
    QString number = QString::number(amount, 'f', 1);
    if (number.endsWith(".0"))
        number.chop(2);
    return number + u' ' + unit;
}

} // namespace pw
