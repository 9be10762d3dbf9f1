#include "chart/schema/Completion.h"

#include "chart/values/KeyCatalogue.h"

#include "base/Tr.h"
#include <QRegularExpression>

namespace pw {
namespace {

/// A line of block YAML, taken apart.
struct OutlineLine {
    explicit OutlineLine(const QByteArray &bytes)
    {
        static const QRegularExpression form(R"(^( *)((?:- +)*)(?:([^#:]*):(?: +|$))?(.*)$)");
        const QRegularExpressionMatch match = form.match(QString::fromUtf8(bytes).remove(u'\r'));
        indent = match.capturedLength(1);
        column = indent + match.capturedLength(2);
        dashes = match.captured(2).count(u'-');
        hasKey = match.capturedStart(3) >= 0;
        key = match.captured(3).remove(u'"').remove(u'\'');
        rest = match.captured(4);
    }

    [[nodiscard]] bool isBlank() const { return dashes == 0 && !hasKey && (rest.isEmpty() || rest.startsWith(u'#')); }

    qsizetype indent = 0;
    qsizetype column = 0;
    qsizetype dashes = 0;
    bool hasKey = false;
    QString key;
    QString rest;
};

struct Surroundings {
    /// Of the map or list that the last line belongs to.
    Path path;
    QStringList siblings;
};

Surroundings surroundingsOf(const QByteArrayList &lines)
{
    const OutlineLine last(lines.last());
    Surroundings found;
    // A dash may stand in its key's own column, so it counts as one further in.
    qsizetype limit = last.indent + (last.dashes > 0 ? 1 : 0);
    for (qsizetype dash = 0; dash < last.dashes; ++dash)
        found.path.push(0);
    for (auto text = lines.rbegin() + 1; text != lines.rend() && !text->startsWith("---"); ++text) {
        const OutlineLine line(*text);
        if (line.isBlank())
            continue;
        if (found.path.isEmpty() && line.hasKey && line.column == last.column)
            found.siblings << line.key;
        const bool isParent = line.hasKey && line.column < limit;
        const bool opensItem = line.dashes > 0 && line.indent + 1 < limit;
        if (isParent)
            found.path = Path{line.key} + found.path;
        for (qsizetype dash = 0; opensItem && dash < line.dashes; ++dash)
            found.path = Path{0} + found.path;
        if (isParent || opensItem)
            limit = line.indent + (opensItem ? 1 : 0);
    }
    // In a HelmRelease or an Application, the values start further in.
    const auto start = std::ranges::find_if(
        found.path, [](const Segment &each) { return each.key() == u"values" || each.key() == u"valuesObject"; });
    if (found.path.startsWith({"spec"}) && start != found.path.end())
        found.path = found.path.from(static_cast<int>(start - found.path.begin()) + 1);
    return found;
}

Value schemaAt(Value schema, const Path &path)
{
    for (const Segment &segment : path) {
        const Value &named = schema["properties"][segment.key()];
        schema = Value(segment.isIndex() ? schema["items"] : named.isMap() ? named : schema["additionalProperties"]);
    }
    return schema;
}

QStringList valuesFor(const Value &schema)
{
    if (schema["type"].item(0) == "boolean")
        return {"true", "false"};
    QStringList values = stringsOf(schema["enum"]) + stringsOf(schema["examples"]);
    values.removeAll(QString());
    return values;
}

} // namespace

Completions completionsAfter(const QByteArray &before, const Value &schema)
{
    const QByteArrayList lines = before.split('\n');
    const OutlineLine line(lines.last());
    const Surroundings around = surroundingsOf(lines);
    const Value here = schemaAt(schema, line.hasKey ? around.path / line.key : around.path);
    Completions result{line.rest, {}};
    if (line.hasKey && line.rest.startsWith(u'[')) {
        static const QRegularExpression beforeLastItem(R"(^.*[\[,] *)");
        result = {QString(line.rest).remove(beforeLastItem), valuesFor(here["items"])};
    } else if (!line.hasKey || !lines.last().endsWith(':')) {
        result.candidates = valuesFor(here);
    }
    for (const auto &[key, member] : here["properties"].map()) {
        if (!line.hasKey && !around.siblings.contains(key))
            result.candidates << key + u':';
    }
    result.candidates.removeIf([&](const QString &each) {
        return !each.startsWith(result.typed, Qt::CaseInsensitive) || each == result.typed;
    });
    result.candidates.sort(Qt::CaseInsensitive);
    return result;
}

QString helpForLastLine(const QByteArray &text, const Value &schema)
{
    const QByteArrayList lines = text.split('\n');
    const OutlineLine line(lines.last());
    if (!line.hasKey)
        return {};
    const Path path = surroundingsOf(lines).path / line.key;
    const Value own = schemaAt(schema, path);
    QStringList help{own["description"].string()};
    // A name of the user's choosing, such as a label's, has only the help of the key that holds it.
    for (Path above = path; !own.isAbsent() && help.first().isEmpty() && above.size() > 1;) {
        above = above.parent();
        help.first() = schemaAt(schema, above)["description"].string();
    }
    if (own["enum"].isSet())
        help << Tr::tr("Use one of: %1.").arg(valuesFor(own).join(", "));
    if (!own["default"].display().isEmpty())
        help << Tr::tr("Default: %1").arg(own["default"].display());
    help.removeAll(QString());
    return help.join(u'\n');
}

} // namespace pw
