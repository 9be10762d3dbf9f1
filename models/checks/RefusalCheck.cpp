#include "base/Text.h"
#include "base/Tr.h"
#include "chart/values/KeyCatalogue.h"
#include "checks/Checks.h"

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
        entry.fix(Tr::tr("Remove the empty key"), {Edit::remove(refusal.path)});
    } else if (refusal.kind == Refusal::Kind::BadValue && written.isString()) {
        entry.fixTo(withoutTrailingSlashes(written.string()));
    } else if (refusal.kind == Refusal::Kind::WrongType && key != nullptr) {
        const bool isOneItem = key->type == KeyInfo::Type::StringList ? written.isString() : written.isMap();
        if (key->valueType() == Value::Type::List && isOneItem && written.isSet())
            entry.fixTo(List{written});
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
