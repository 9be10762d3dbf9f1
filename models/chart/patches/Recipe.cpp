#include "chart/patches/Recipe.h"

#include "base/Names.h"
#include "base/Quantity.h"
#include "base/Tr.h"
#include "chart/patches/Pointer.h"
#include "chart/patches/Selector.h"
#include "yaml/Resources.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// One pass, so that an answer that itself looks like `${name}` stays as typed.
Value fillText(const QString &text, const Map &answers, bool isPointer)
{
    static const QRegularExpression placeholder(R"(\$\{(\w+)\})");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        const Value &answer = answers[match.captured(1)];
        if (match.capturedLength() == text.size())
            return answer;
        result += text.mid(copied, match.capturedStart() - copied);
        result += isPointer ? escapePointerSegment(answer.display()) : answer.display();
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

Value fillRecipe(const Value &node, const Map &answers, bool isPointer = false)
{
    if (node.isString())
        return fillText(node.string(), answers, isPointer);
    List list;
    for (const Value &item : node.list()) {
        const bool wanted = item["when"].isAbsent() || answers[item["when"].string()].isSet();
        if (wanted && !answers[item["unless"].string()].isSet())
            list.push_back(fillRecipe(item, answers));
    }
    Map map;
    for (const auto &[key, member] : node.map()) {
        if (key != u"when" && key != u"unless")
            map.set(key, fillRecipe(member, answers, key == u"path"));
    }
    return node.isList() ? Value(list) : node.isMap() ? Value(map) : node;
}

Recipe::Question questionFrom(const Value &entry)
{
    Recipe::Question question{
        entry["name"].string(),      resourceText(entry["label"]),
        entry["example"].string(),   entry["flag"].isBool() ? entry["flag"] : Value(entry["default"].string()),
        stringsOf(entry["choices"]), {},
        entry["rule"].string(),      entry["optional"].toBool()};
    for (const Value &label : entry[entry["choiceLabels"].isSet() ? "choiceLabels" : "choices"].list())
        question.choiceLabels << resourceText(label);
    if (!question.choices.isEmpty())
        question.defaultAnswer = question.choices.first();
    return question;
}

} // namespace

QString Recipe::Question::problemWith(const Value &answer) const
{
    const QString &text = answer.string();
    if (defaultAnswer.isBool())
        return {};
    if (text.isEmpty())
        return isOptional ? QString() : Tr::tr("Fill this in.");
    if (!choices.isEmpty() && !choices.contains(text))
        return Tr::tr("Use one of: %1.").arg(choices.join(", "));
    if (rule == u"quantity") {
        const Result<Quantity> quantity = Quantity::parse(text);
        return quantity ? QString() : quantity.error().sentence();
    }
    if (rule == u"absolutePath")
        return text.startsWith(u'/') ? QString() : Tr::tr("Start the path with a slash.");
    static const QHash<QString, QString (*)(const QString &)> rules{
        {"labelKey", names::labelKeyProblem}, {"labelValue", names::labelValueProblem},
        {"dnsLabel", names::dnsLabelProblem}, {"dnsName", names::dnsNameProblem},
        {"albGroup", names::albGroupProblem}, {"variableName", names::variableNameProblem}};
    return rules.contains(rule) ? rules[rule](text) : QString();
}

const std::vector<Recipe> &Recipe::all()
{
    static const std::vector<Recipe> recipes = [] {
        std::vector<Recipe> read;
        const Value file = loadResource(":/recipes/recipes.yaml");
        for (const Value &entry : file.list()) {
            read.push_back({entry["id"].string(),
                            resourceText(entry["title"]),
                            resourceText(entry["help"]),
                            entry["targetsPods"].toBool(),
                            {},
                            entry});
            for (const Value &question : entry["questions"].list())
                read.back().questions.push_back(questionFrom(question));
        }
        return read;
    }();
    return recipes;
}

Result<List> Recipe::patches(const Map &answers, const QString &selector) const
{
    Map complete;
    for (const Question &question : questions) {
        const Value &answer = answers.contains(question.name) ? answers[question.name] : question.defaultAnswer;
        if (const QString problem = question.problemWith(answer); !problem.isEmpty())
            return failure("recipe-answer", Tr::tr("%1: %2").arg(question.label, problem));
        complete.set(question.name, answer);
    }
    if (const Result<Selector> parsed = Selector::parse(selector); !parsed)
        return failure(parsed.error());
    List entries = fillRecipe(definition["patches"], complete).list();
    if (targetsPods && !selector.isEmpty()) {
        for (Value &entry : entries)
            entry = Map{{"kind", entry["kind"]}, {"selector", selector}, {"patch", entry["patch"]}};
    }
    return entries;
}

Result<void> Recipe::apply(LayerEdit &edit, const Map &answers, const QString &selector) const
{
    return patches(answers, selector).map([&](const List &entries) {
        for (const auto &[path, value] : definition["values"].map())
            edit.assign(Path::dotted(path), value);
        for (const Value &entry : entries)
            edit.append({"patches"}, entry);
    });
}

} // namespace pw
