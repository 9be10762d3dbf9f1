#include "support/RandomPodPatches.h"

#include "base/Tree.h"
#include "chart/patches/Pointer.h"
#include "chart/schema/KubernetesSchema.h"
#include "support/Fixtures.h"

namespace pw::test {
namespace {

Value plausibleText(RandomValues &random, const QString &old)
{
    static const QStringList texts{"",    "ray",    "data", "Team_A",        "my app",       "a.b",
                                   "-x",  "a/b",    "/abs", "../up",         "10.0.0.1",     "10.0.0.0/8",
                                   "*",   "true",   "8080", "1Gi",           "500m",         "-1",
                                   "1.5", "Always", "None", "metadata.name", "status.phase", QString(64, u'a')};
    const QStringList slips{old.toUpper(),
                            old.toLower(),
                            old + u' ',
                            old + u'_',
                            old.chopped(old.isEmpty() ? 0 : 1),
                            old.left(1).toUpper() + old.mid(1)};
    return random.pick(random.oneIn(3) ? slips : texts);
}

Value plausibleValue(RandomValues &random, const SchemaType &type, const Value &old)
{
    using enum SchemaType::Kind;
    if (!type.choices.isEmpty() && !random.oneIn(4))
        return random.pick(type.choices);
    if (type.isScalar() && random.oneIn(12))
        return random.pick<Value>({1, true, "1", 0.5});
    switch (type.kind) {
    case Integer:
    case IntOrString:
        return random.pick<Value>({0, 1, 2, -1, 60, 101, 644, 8080, 70000});
    case Boolean:
        return random.oneIn(2);
    case Quantity:
        return random.pick<Value>({"1Gi", "100m", "2", 0, "-1", "1GB", "3Mi", "1000Gi"});
    case List:
        return random.oneIn(4) ? pw::List() : pw::List{plausibleValue(random, *type.item, {})};
    case Map:
        return pw::Map{{random.pick<QString>({"cpu", "memory", "team", "a b", "nvidia.com/gpu"}),
                        plausibleValue(random, *type.item, {})}};
    case Object: {
        pw::Map object;
        for (const SchemaType::Field &field : type.fields) {
            if (field.isRequired || (field.type->isScalar() && random.oneIn(static_cast<int>(type.fields.size()))))
                object.set(field.name, plausibleValue(random, *field.type, {}));
        }
        return object;
    }
    default:
        return plausibleText(random, old.display());
    }
}

Value withSlip(const Value &operation, RandomValues &random)
{
    QList<Path> paths;
    walk(operation["value"], [&](const Path &path, const Value &) {
        paths << path;
        return true;
    });
    const Path inner = random.pick(paths);
    const Path path = Path{"value"} + inner;
    const Value &old = operation.at(path);
    const SchemaType *type =
        SchemaType::named("Pod")->descend(pointerSegments(operation["path"].string() + pointerFrom(inner)));
    if (type == nullptr || (!inner.isEmpty() && random.oneIn(6)))
        return withValue(operation, path, {});
    if (!inner.isEmpty() && !inner.last().isIndex() && random.oneIn(12))
        return Edit::rename(path, plausibleText(random, inner.last().key()).string()).appliedTo(operation);
    if (old.isList() && old.isSet() && random.oneIn(2))
        return withValue(operation, path, old.appended(old.item(0)));
    if (type->fields.empty())
        return withValue(operation, path, plausibleValue(random, *type, old));
    const SchemaType::Field &field =
        type->fields[static_cast<size_t>(random.below(static_cast<int>(type->fields.size())))];
    return withValue(operation, path / field.name, plausibleValue(random, *field.type, {}));
}

} // namespace

Value randomPodPatch(RandomValues &random)
{
    static const Value sound = yaml(contentsOf(PODWRIGHT_SOURCE_DIR "/tests/models/chart/pod-patches.yaml"));
    List operations;
    for (int count = random.oneIn(3) ? 2 : 1; count > 0; --count) {
        for (const Value &addition : sound.item(random.below(sound.size())).list())
            operations.emplace_back(Map{{"op", "add"}, {"path", addition.item(0)}, {"value", addition.item(1)}});
    }
    const auto chosen = operations.begin() + random.below(static_cast<int>(operations.size()));
    if (random.oneIn(20))
        operations.push_back(Value(*chosen));
    else if (random.oneIn(20) && operations.size() > 1)
        operations.erase(chosen);
    else if (!random.oneIn(10))
        *chosen = withSlip(*chosen, random);
    return operations;
}

} // namespace pw::test
