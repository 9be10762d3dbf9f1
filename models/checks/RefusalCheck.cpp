#include "base/Text.h"
#include "base/Tr.h"
#include "chart/values/KeyCatalogue.h"
#include "checks/Checks.h"
#include "checks/ListForms.h"

namespace pw {
namespace {

/// Whether the keys that belong in an empty section stand beside it instead.
bool hasLostIndentation(const Values &values, const Path &section)
{
    const KeyCatalogue &catalogue = KeyCatalogue::of(values.layout());
    return std::ranges::any_of(catalogue.childNames(section), [&](const QString &name) {
        return !values.user.at(section.parent() / name).isAbsent() && !catalogue.knows(section.parent() / name);
    });
}

void offerFix(Report &report, Report::Entry &entry, const Refusal &refusal)
{
    const Value &written = report.values.user.at(refusal.path);
    const KeyInfo *key = KeyCatalogue::of(report.values.layout()).find(refusal.path);
    if (refusal.kind == Refusal::Kind::DeletedSection) {
        // A null that is written out asks for the defaults to go, which removing it would undo.
        const Span &span = written.origin().span;
        entry.fix(Tr::tr("Remove the empty key"), {Edit::remove(refusal.path)}).asGuess(span.beginByte != span.endByte);
    } else if (refusal.kind == Refusal::Kind::BadValue && written.isString()) {
        entry.fixTo(withoutTrailingSlashes(written.string()));
    } else if (refusal.kind == Refusal::Kind::WrongType && key != nullptr) {
        if (const Value list = key->valueType() == Value::Type::List ? meantList(report, *key, written) : Value();
            list.isSet())
            entry.fixTo(list);
        else if (key->type == KeyInfo::Type::String && !written.isCollection())
            entry.fixTo(report.meantText(written));
    }
}

} // namespace

void checkRefusals(Report &report)
{
    static constexpr std::array rules{"required-value", "deleted-section", "wrong-type", "refused-value"};
    const Values &values = report.values;
    for (const Refusal &refusal : report.analysis.rendered().refusals) {
        const char *rule = rules.at(static_cast<size_t>(refusal.kind));
        if (refusal.kind == Refusal::Kind::DeletedSection && hasLostIndentation(values, refusal.path)) {
            report.error(rule, refusal.path,
                         refusal.message + u' '
                             + Tr::tr("The keys after it have lost their indentation: indent them below it."));
        } else if (const Value &region = values.user["global"]["region"];
                   refusal.path == Path{"global", "aws", "region"} && region.isSet()) {
            report.error(rule, refusal.path, refusal.message + u' ' + Tr::tr("global.region does not stand in for it."))
                .at(region.origin())
                .fix(Tr::tr("Set global.aws.region to %1").arg(region.display()), {Edit::set(refusal.path, region)});
        } else {
            Report::Entry entry = report.error(rule, refusal.path, refusal.message + u' ' + refusal.hint);
            offerFix(report, entry, refusal);
        }
    }
}

} // namespace pw
