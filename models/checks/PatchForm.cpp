#include "base/Spelling.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/JsonPatch.h"
#include "chart/patches/Pointer.h"
#include "chart/patches/Template.h"
#include "chart/schema/ValuesSchema.h"
#include "checks/Checks.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// True if all of the map's keys are among `fields`.
bool checkFields(Report &report, const Path &path, const Value &map, const QStringList &fields)
{
    bool allKnown = true;
    for (const QString &key : map.map().keys()) {
        if (fields.contains(key))
            continue;
        const QHash<QString, QString> synonyms{
            {"patches", "patch"}, {"operation", "op"}, {"operations", "patch"}, {"ops", "patch"}};
        const QString near = fields.contains(synonyms.value(key)) ? synonyms[key] : nearestSpelling(key, fields);
        const bool isVital = map[near].isAbsent() && QStringList{"kind", "op", "path", "patch"}.contains(near);
        Report::Entry entry =
            report
                .add(isVital ? Severity::Error : Severity::Warning, "patch-form", path / key,
                     Tr::tr("The operator ignores “%1” here; it reads %2. Check its spelling and indentation.")
                         .arg(key, fields.join(", ")))
                .atKey();
        if (!near.isEmpty())
            entry.fixMove(path / near).asGuess(synonyms.value(key) != near && !isSlipFor(key, near));
        allKnown = false;
    }
    return allKnown;
}

void checkEntryForm(Report &report, const PatchEntry &entry)
{
    const Path &path = entry.cause.path;
    if (!entry.spec.isMap() || !entry.spec["op"].isAbsent()) {
        report.error(
            "patch-form", path,
            Tr::tr("%1 is not a patch. Each has a kind, such as Pod, and its operations in a list under “patch”.")
                .arg(path.text()));
        return;
    }
    const bool allKnown = checkFields(report, path, entry.spec, {"kind", "selector", "patch"});
    const QString near = nearestSpelling(entry.kind(), patchableKinds());
    const QString meant = entry.kind().compare("pods", Qt::CaseInsensitive) == 0 ? "Pod" : near;
    if (entry.kind().isEmpty() && allKnown) {
        report.error("patch-kind", path,
                     Tr::tr("%1 has no kind, so it applies to nothing. Add one, such as kind: Pod.").arg(path.text()));
    } else if (!entry.kind().isEmpty() && meant != entry.kind()) {
        Report::Entry finding = report.warning(
            "patch-kind", path / "kind",
            Tr::tr("The operator makes no objects of the kind “%1”, so the patch never applies. Use one of: %2.")
                .arg(entry.kind(), patchableKinds().join(", ")));
        if (!meant.isEmpty())
            finding.fixTo(meant).asGuess(!isSlipFor(entry.kind(), meant) && !sameLetters(entry.kind(), meant + u's'));
    }
    const Value &operations = entry.spec["patch"];
    if (operations.isSet() && !operations.isList()) {
        Report::Entry finding =
            report.error("patch-form", path / "patch",
                         Tr::tr("“patch” is %1, not a list of operations. Start each operation with a dash.")
                             .arg(operations.typeName()));
        if (operations["op"].isSet())
            finding.fixTo(List{operations});
    } else if (!operations.isSet() && allKnown) {
        report.warning("patch-form", path,
                       Tr::tr("%1 has no operations, so it does nothing. List them under “patch”.").arg(path.text()));
    }
}

/// With each field that the schema lacks replaced by its nearest, as far as there is one.
QStringList respelt(QStringList segments, const SchemaType *type)
{
    for (auto segment = segments.begin(); type != nullptr && segment != segments.end();
         type = type->child(*segment++)) {
        if (const QString near = nearestSpelling(*segment, type->fieldNames()); !near.isEmpty())
            *segment = near;
    }
    return segments;
}

/// Follows the pointer through the schema, to find faults that the dialect would turn into nonsense.
void checkPointerAgainstSchema(Report &report, const Path &path, const QString &pointer, const SchemaType *type)
{
    const QStringList segments = pointerSegments(pointer);
    for (qsizetype depth = 0; type != nullptr && depth < segments.size(); type = type->child(segments[depth++])) {
        const QString &segment = segments[depth];
        if (type->kind == SchemaType::Kind::Map && type->item->isScalar() && depth + 1 < segments.size()
            && segments.last() != u"-") {
            const QString key = segments.mid(depth).join(u'/');
            const QString meant = pointerFrom(segments.mid(0, depth) << (key.endsWith(u'/') ? key.chopped(1) : key));
            report
                .error(
                    "patch-escaping", path,
                    Tr::tr(
                        "The slash in the key %1 splits the path, which then makes a map instead of the key. Write %2.")
                        .arg(key, meant))
                .fixTo(meant);
            return;
        }
        if (type->kind == SchemaType::Kind::List && segment != u"-" && !pointerIndex(segment)) {
            report.error("patch-pointer", path,
                         Tr::tr("In %1, %2 is a list, so “%3” cannot follow it. Use a position from 0, or - to append.")
                             .arg(pointer, segments.value(depth - 1), segment));
            return;
        }
        if (type->kind == SchemaType::Kind::Object && type->field(segment) == nullptr) {
            const QString near = nearestSpelling(segment, type->fieldNames());
            const bool isTemplatePath = segment == u"template" && segments.value(depth + 1) == u"spec";
            Report::Entry entry = report.warning(
                "unknown-field", path,
                Tr::tr("%1 has no field “%2”, so Kubernetes drops %3.").arg(type->name, segment, pointer)
                    + (isTemplatePath
                           ? u' ' + Tr::tr("The operator patches pods, not Deployments: leave out /spec/template.")
                           : didYouMean(near)));
            if (isTemplatePath) {
                entry.fixTo(pointerFrom(segments.mid(depth + 1)));
            } else if (!near.isEmpty()) {
                const QStringList meant = segments.first(depth) + respelt(segments.mid(depth), type);
                entry.fixTo(pointerFrom(meant))
                    .asGuess(!std::ranges::equal(segments, meant, [](const QString &typed, const QString &field) {
                        return typed == field || isSlipFor(typed, field);
                    }));
            }
            return;
        }
    }
}

void checkPointer(Report &report, const Path &path, const QString &pointer, const QString &kind)
{
    static const QRegularExpression strayTilde("~(?![01])");
    static const QRegularExpression otherEscape(R"(\\/|%2[Ff]|~/)");
    if (pointer.isEmpty())
        return;
    if (!pointer.startsWith(u'/')) {
        Report::Entry entry = report.error(
            "patch-pointer", path,
            Tr::tr("The path %1 is not a JSON pointer. Start it with a slash, and separate its parts with slashes.")
                .arg(pointer));
        if (pointer.startsWith("spec/") || pointer.startsWith("metadata/"))
            entry.fixTo(u'/' + pointer);
    } else if (pointer.contains(otherEscape)) {
        const QString meant = QString(pointer).replace(otherEscape, "~1");
        report
            .error("patch-escaping", path,
                   Tr::tr("In %1, a slash inside a key must be written ~1. Write %2.").arg(pointer, meant))
            .fixTo(meant);
    } else if (pointer.contains(strayTilde)) {
        report.error("patch-escaping", path,
                     Tr::tr("In %1, a tilde must be followed by 1 for a slash or 0 for a tilde.").arg(pointer));
    } else if (pointer.contains("{{")) {
        report.error("template-variable", path,
                     Tr::tr("The operator fills in variables only in an operation's value, not in %1.").arg(pointer));
    } else {
        checkPointerAgainstSchema(report, path, pointer, SchemaType::named(kind));
    }
}

void checkTemplates(Report &report, const Path &path, const QString &text, const QString &kind)
{
    for (const TemplateAction &action : templateActions(text)) {
        if (kind != u"Ingress") {
            // Other tools keep templates of their own in pod annotations.
            if (action.isKnown || action.body.startsWith(".Values") || action.body.startsWith(".Release"))
                report.warning(
                    "template-variable", path,
                    Tr::tr("Nothing fills in {{%1}} here: only Ingress patches have variables. Write the value itself.")
                        .arg(action.body));
        } else if (!action.isKnown) {
            const QString name = QString(action.body).remove(u'.').replace("Service", "Svc", Qt::CaseInsensitive);
            const QString near = nearestSpelling(name, templateVariableNames());
            Report::Entry entry =
                report.warning("template-variable", path,
                               Tr::tr("{{%1}} is not a variable that the operator fills in. It knows .%2.")
                                   .arg(action.body.left(40), templateVariableNames().join(", .")));
            if (!near.isEmpty() && text.left(action.end).endsWith("}}"))
                entry.fixTo(text.left(action.begin) + "{{." + near + "}}" + text.mid(action.end))
                    .asGuess(!isSlipFor(name, near));
            return;
        }
    }
}

void checkOperationForm(Report &report, const PatchEntry &entry, const PatchOperation &operation)
{
    const Path &path = operation.cause.path;
    const Value &spec = operation.spec;
    const QString &op = spec["op"].string();
    const bool allKnown = checkFields(report, path, spec, {"op", "path", "value", "from"});
    if (const Result<Value> tried = applyOperation(Map(), spec);
        !patchOperationNames().contains(op) || !spec["path"].isString()) {
        if (report.covers(path))
            return;
        const QHash<QString, QString> synonyms{{"append", "add"}, {"insert", "add"}, {"delete", "remove"}};
        const QString meant = synonyms.value(op.toLower(), nearestSpelling(op, patchOperationNames()));
        const bool blamesOp = !op.isEmpty() && meant != op;
        Report::Entry finding =
            report.error("patch-operation", blamesOp ? path / "op" : path, tried.error().sentence());
        if (blamesOp && !meant.isEmpty())
            finding.fixTo(meant).asGuess(!synonyms.contains(op.toLower()) && !isSlipFor(op, meant));
        return;
    }
    for (const char *field : {"path", "from"}) {
        if (!report.covers(path / field))
            checkPointer(report, path / field, spec[field].string(), entry.kind());
    }
    // An empty `add` is how a later `copy` gets its parents made.
    const auto fillsIt = [&](const PatchOperation &other) {
        return other.spec["from"].isSet() && other.spec["path"] == spec["path"];
    };
    if ((op == u"add" || op == u"replace") && spec["value"].isNil() && allKnown
        && std::ranges::none_of(entry.operations, fillsIt)) {
        report.warning("patch-no-value", path,
                       Tr::tr("The %1 of %2 has no value, so it writes null. Add the value, and check its indentation.")
                           .arg(op, spec["path"].string()));
    }
    walk(spec["value"], [&](const Path &inner, const Value &value) {
        if (value.string().contains(u"{{"))
            checkTemplates(report, path / "value" + inner, value.string(), entry.kind());
        return true;
    });
}

} // namespace

void checkPatchForm(Report &report)
{
    const Path marketSettings{"workloads", "marketType"};
    for (const PatchEntry &entry : report.analysis.rendered().patches) {
        if (entry.isUsers)
            checkEntryForm(report, entry);
        const Path *previous = nullptr;
        for (const PatchOperation &operation : entry.operations) {
            const Path &path = operation.cause.path;
            const bool isWritten =
                entry.isUsers || (operation.cause.origin.isUsers() && path.startsWith(marketSettings));
            const bool isRepeat = previous != nullptr && report.covers(path, Severity::Warning);
            if (isWritten && !isRepeat)
                checkOperationForm(report, entry, operation);
            previous = entry.isUsers ? nullptr : &path;
        }
    }
}

} // namespace pw
