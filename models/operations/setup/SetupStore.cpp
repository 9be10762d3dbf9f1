#include "operations/setup/SetupStore.h"

#include "base/Json.h"
#include "base/Tree.h"
#include "chart/values/LayerEdit.h"

namespace pw {
namespace {

std::vector<Path> secretPathsIn(const Values &values)
{
    const Value masked = Redactor(values).masked(values.user);
    std::vector<Path> paths;
    walk(values.user, [&](const Path &path, const Value &value) {
        if (!value.isCollection() && masked.at(path) != value)
            paths.push_back(path);
        return true;
    });
    return paths;
}

} // namespace

Environment withoutSecrets(Environment input)
{
    const Values values = Values::read({.layers = {input.values.layers.back()}});
    QByteArray &text = input.values.layers.back().text.utf8;
    if (values.errors.empty()) {
        LayerEdit edit(values, 0);
        for (const Path &path : secretPathsIn(values))
            edit.reset(path);
        if (const Result<EditedYaml> edited = applyEdits(values.layers.front().yaml, edit.edits()))
            text = edited->file->text;
    }
    // What is left in comments or in broken text.
    text = Redactor(values).maskedYaml(text);
    return input;
}

Value secretsOf(const Environment &input)
{
    const Values values = Values::read({.layers = {input.values.layers.back()}});
    Value secrets = Map();
    for (const Path &path : secretPathsIn(values))
        secrets = withValue(secrets, path, values.user.at(path));
    return secrets;
}

QString StoredSetup::text() const
{
    return toJson(Map{{"format", 1},
                      {"answers", setup.toValue()},
                      {"values", QString::fromUtf8(withoutSecrets(input).values.layers.back().text.utf8)},
                      {"chartVersion", input.values.chart.value_or(ChartVersion()).text()},
                      {"target", input.target.toValue()},
                      {"pools", descriptionsOf(input.pools)}});
}

std::optional<StoredSetup> StoredSetup::from(const QString &text)
{
    const Value root = parseJson(text.toUtf8()).value_or(Value());
    const Result<NodePools> pools = NodePool::listFrom(root["pools"].list());
    const Setup answers = Setup::from(root["answers"]);
    const Result<Environment> start = startOfSetup(answers.project);
    if (root["format"] != 1 || !pools || !start)
        return std::nullopt;
    StoredSetup stored{answers, *start};
    Environment &input = stored.input;
    input.values.layers.back().text.utf8 = root["values"].string().toUtf8();
    input.values.chart = ChartVersion::parse(root["chartVersion"].string()).value_or(ChartVersion());
    input.target = Target::from(root["target"]).value_or(Target());
    input.pools = *pools;
    input = stored.setup.appliedTo(input).value_or(input);
    return stored;
}

} // namespace pw
