#include "operations/Outcome.h"

#include "base/Tr.h"
#include "chart/values/KeyCatalogue.h"

namespace pw {

CloudResources Outcome::updated(CloudResources resources) const
{
    if (created)
        recordResource(resources, *created);
    for (CloudResource &resource : resources) {
        if (deleted && resource.isSameAs(*deleted))
            resource.id.clear();
    }
    return resources;
}

Result<void> checkIsOwnFile(const QString &file, const Environments &environments)
{
    const auto users = std::ranges::count_if(environments, [&](const Environment &each) {
        return std::ranges::count(each.values.layers, file, &ValuesSource::name) > 0;
    });
    if (users < 2)
        return {};
    return failure("usage", Tr::tr("The outcome would be written into %1, which other environments use too.").arg(file),
                   Tr::tr("Give this environment a values file of its own."));
}

void assignAll(LayerEdit &edit, const std::vector<Assignment> &assignments)
{
    for (const auto &[nested, value] : assignments) {
        // A flat chart has one region for every provider.
        const bool isFlatRegion = edit.layout() == Layout::Flat && nested == Path{"global", "aws", "region"};
        const Path path = pathInLayout(isFlatRegion ? Path{"global", "region"} : nested, edit.layout());
        const Value present = edit.current().at(path);
        if (!path.isEmpty() && (value.isAbsent() ? present.isSet() : present != value))
            edit.assign(path, value);
    }
}

int recordResource(CloudResources &resources, const CloudResource &resource)
{
    auto known = std::ranges::find_if(resources, [&](const CloudResource &each) { return each.isSameAs(resource); });
    if (known == resources.end())
        known = resources.emplace(known);
    replaceResource(*known, known->updatedBy(resource));
    return static_cast<int>(known - resources.begin());
}

void replaceResource(CloudResource &stored, const CloudResource &newer)
{
    const CloudResource before = std::exchange(stored, newer);
    // What a registration file holds beyond the fields comes along with it.
    const Value &more = newer.written["registration"];
    stored.written = more.isSet() ? Value(before.written.map().with("registration", more)) : before.written;
    stored.isUsedByValues = before.isUsedByValues;
}

} // namespace pw
