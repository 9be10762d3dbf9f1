#include "base/Names.h"

#include "base/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw::names {
namespace {

constexpr int longestLabel = 63;
constexpr int longestName = 253;

enum class Case { Lower, Any };

bool isAlphanumeric(QChar character, Case letters)
{
    const char16_t c = character.unicode();
    return (c >= u'0' && c <= u'9') || (c >= u'a' && c <= u'z') || (letters == Case::Any && c >= u'A' && c <= u'Z');
}

/// Letters and digits at both ends, and between them also `inner`.
bool isWord(QStringView text, Case letters, QStringView inner, int longest)
{
    return !text.isEmpty() && text.size() <= longest && isAlphanumeric(text.front(), letters)
           && isAlphanumeric(text.back(), letters) && std::all_of(text.begin(), text.end(), [&](QChar c) {
                  return isAlphanumeric(c, letters) || std::ranges::count(inner, c) > 0;
              });
}

bool isDnsName(QStringView name)
{
    const auto isEmptyOrDashedLabel = [](QChar a, QChar b) {
        return (a == u'.' && (b == u'.' || b == u'-')) || (a == u'-' && b == u'.');
    };
    return isWord(name, Case::Lower, u"-.", longestName)
           && std::ranges::adjacent_find(name, isEmptyOrDashedLabel) == name.end();
}

} // namespace

QString labelKeyProblem(const QString &key)
{
    const qsizetype slash = key.indexOf(u'/');
    if (slash >= 0 && !isDnsName(QStringView(key).left(slash)))
        return Tr::tr("The part before the slash must be a lower-case DNS name, such as example.com.");
    if (isWord(QStringView(key).mid(slash + 1), Case::Any, u"-_.", longestLabel))
        return {};
    return Tr::tr("Use up to 63 letters, digits, dashes, underscores and dots, starting and ending with a letter or "
                  "digit, after an optional prefix such as example.com/.");
}

QString labelValueProblem(const QString &value)
{
    if (value.isEmpty() || isWord(value, Case::Any, u"-_.", longestLabel))
        return {};
    return Tr::tr("Use up to 63 letters, digits, dashes, underscores and dots, starting and ending with a letter or "
                  "digit.");
}

QString dnsLabelProblem(const QString &name)
{
    if (isWord(name, Case::Lower, u"-", longestLabel))
        return {};
    return Tr::tr("Use up to 63 lower-case letters, digits and dashes, starting and ending with a letter or digit.");
}

QString dnsNameProblem(const QString &name)
{
    if (isDnsName(name))
        return {};
    return Tr::tr("Use lower-case letters, digits, dashes and dots, starting and ending with a letter or digit.");
}

QString variableNameProblem(const QString &name)
{
    const auto allowed = [](QChar c) { return c >= u' ' && c <= u'~' && c != u'='; };
    if (!name.isEmpty() && std::all_of(name.begin(), name.end(), allowed))
        return {};
    return Tr::tr("Use printable ASCII characters other than =.");
}

QString dataKeyProblem(const QString &key)
{
    static const QRegularExpression form(R"(\A(?!\.\z|\.\.)[-._a-zA-Z0-9]{1,253}\z)");
    return form.match(key).hasMatch() ? QString() : Tr::tr("Use letters, digits, dashes, underscores and dots.");
}

QString albGroupProblem(const QString &name)
{
    if (isWord(name, Case::Lower, u"-.", longestLabel))
        return {};
    return Tr::tr("Use up to 63 lower-case letters, digits, dashes and dots, starting and ending with a letter or "
                  "digit.");
}

QString instanceTypeProblem(const QString &name)
{
    const auto allowed = [](QChar c) { return isAlphanumeric(c, Case::Any) || c == u'-' || c == u'_'; };
    if (!name.isEmpty() && std::all_of(name.begin(), name.end(), allowed))
        return {};
    return Tr::tr("Use only letters, digits, dashes and underscores.");
}

QString asInstanceTypeName(QString text)
{
    static const QRegularExpression notAllowed("[^A-Za-z0-9_-]+");
    return text.replace(notAllowed, "-");
}

bool isIpAddress(const QString &text)
{
    static const QRegularExpression address(R"(\A(((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(?!\z)|\z)){4})"
                                            R"(|(?=.*::|(.*:){7})[0-9A-Fa-f]{0,4}(:[0-9A-Fa-f.]*){2,7})\z)");
    return address.match(text).hasMatch();
}

bool isLoopbackHost(const QString &host)
{
    static const QRegularExpression loopback(R"(\A(localhost|::1|127(\.\d{1,3}){3})\z)");
    return loopback.match(host).hasMatch();
}

} // namespace pw::names
