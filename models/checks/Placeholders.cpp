#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/values/KeyCatalogue.h"
#include "checks/Checks.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// A quick look that spares nearly every value the regular expressions.
bool mayBePlaceholder(const QString &text)
{
    if (text.size() >= 200)
        return false;
    const QString lower = text.toLower();
    const std::u16string_view letters(QStringView(lower).utf16(), static_cast<size_t>(lower.size()));
    return letters.find_first_of(u"<${%*…") != std::u16string_view::npos
           || std::ranges::any_of(
               std::array<std::u16string_view, 10>{u"your", u"change", u"replace", u"todo", u"fixme", u"xxx", u"0000",
                                                   u"1234", u"placeholder", u"..."},
               [&](std::u16string_view part) { return letters.find(part) != std::u16string_view::npos; });
}

struct PlaceholderPatterns {
    QRegularExpression bracketed{R"(<[A-Za-z][\w .:/|-]*>)"};
    QRegularExpression worded{
        R"((?i)^(?:\w+_)?(?:your[-_ ].+|change[-_ ]?(?:me|this)|replace[-_ ]?(?:me|this|with.*)|todo|fixme|placeholder|x{3,}[x-]*|…|\.\.\.)$)"
        R"(|^0{8}(?:-0{4}){3}-0{12}$|^\*{4,}$)"};
    QRegularExpression variable{
        R"(\$\{\{.*\}\}|\$\{[A-Za-z_][^}]*\}|\$\([A-Za-z_][^)]*\)|\$(?:env:)?[A-Z_][A-Z0-9_]+|\{\{.*\}\}|^%[A-Z_]+%$)"};
};

const PlaceholderPatterns &placeholderPatterns()
{
    static const PlaceholderPatterns patterns;
    return patterns;
}

void checkText(Report &report, const Path &path, const QString &text, const KeyInfo &key)
{
    const auto &[bracketed, worded, variable] = placeholderPatterns();
    static const QRegularExpression braced(R"(^\$\{[A-Za-z_][\w.]*\}$)");

    // Free-form parts hold scripts, NGINX snippets and templates, so there only a whole value counts.
    const bool isSetting = key.path == path;
    const bool isFreeForm =
        !isSetting && key.type != KeyInfo::Type::InstanceTypes && key.type != KeyInfo::Type::StringList;
    const QRegularExpressionMatch brackets = bracketed.match(text);
    const Severity severity = isFreeForm || key.isUnread ? Severity::Warning : Severity::Error;
    const bool hidesText = Redactor::isSecretPath(path) && !text.startsWith(u'<') && !text.startsWith(u'$');
    const QString shown = hidesText ? Redactor::mask.toString() : text;
    if (worded.match(text).hasMatch()
        || (brackets.hasMatch() && (!isFreeForm || brackets.capturedLength() == text.size()))) {
        report.add(severity, "placeholder", path,
                   Tr::tr("%1 still holds the placeholder %2. Put in the real value.").arg(path.text(), shown));
    } else if ((isFreeForm || hidesText ? braced : variable).match(text).hasMatch()) {
        report.add(
            severity, "unexpanded-variable", path,
            Tr::tr("%1 holds %2, but Helm expands no variables in values. Put in the value, or pass it with --set.")
                .arg(path.text(), shown));
    } else if (isSetting && text.contains("::123456789012:")) {
        report.info("placeholder", path, Tr::tr("123456789012 is the account of AWS's examples. Put in your own."));
    }
}

} // namespace

bool isPlaceholder(const QString &text)
{
    const auto &[bracketed, worded, variable] = placeholderPatterns();
    return mayBePlaceholder(text) && (text.contains(bracketed) || text.contains(worded) || text.contains(variable));
}

void checkPlaceholders(Report &report)
{
    const KeyCatalogue &catalogue = KeyCatalogue::of(report.values.layout());
    walk(report.values.user, [&](const Path &path, const Value &value) {
        if (path.isEmpty())
            return true;
        if (const KeyInfo *key = mayBePlaceholder(value.string()) ? catalogue.owner(path) : nullptr)
            checkText(report, path, value.string(), *key);
        return path.last().key() != u"command" && path.last().key() != u"args";
    });
}

} // namespace pw
