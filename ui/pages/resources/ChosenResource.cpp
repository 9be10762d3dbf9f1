#include "pages/resources/ChosenResource.h"

namespace pw {

ChosenResource::ChosenResource(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::inputChanged, this, &ChosenResource::changed);
}

int ChosenResource::index() const
{
    return std::min(m_index, static_cast<int>(m_document.environment().cloudResources.size()) - 1);
}

CloudResource ChosenResource::at(int index) const
{
    return index < 0 ? CloudResource() : m_document.environment().cloudResources.at(static_cast<size_t>(index));
}

int ChosenResource::indexOf(const CloudResource &resource) const
{
    const CloudResources &specs = m_document.environment().cloudResources;
    const auto found = std::ranges::find_if(specs, [&](const CloudResource &each) { return each.isSameAs(resource); });
    return found == specs.end() ? -1 : static_cast<int>(found - specs.begin());
}

void ChosenResource::choose(int index)
{
    m_index = std::max(index, 0);
    emit changed();
}

void ChosenResource::store(const QString &label, int index, const CloudResource &resource, const QString &mergeKey)
{
    Environment input = m_document.environment();
    CloudResource &stored =
        index < 0 ? input.cloudResources.emplace_back() : input.cloudResources.at(static_cast<size_t>(index));
    const CloudResource before = std::exchange(stored, resource);
    stored.written = before.written;
    stored.isUsedByValues = before.isUsedByValues;
    m_document.change(label, input, mergeKey);
}

void ChosenResource::replace(const CloudResource &resource, const QString &mergeKey)
{
    store(tr("Change the cloud resource"), index(), resource,
          mergeKey.isEmpty() ? mergeKey : QStringLiteral("resource %1 %2").arg(index()).arg(mergeKey));
}

void ChosenResource::record(const QString &label, const CloudResource &resource)
{
    const int known = indexOf(resource);
    const CloudResource before = at(known);
    m_index = known < 0 ? static_cast<int>(m_document.environment().cloudResources.size()) : known;
    store(label, known, before.updatedBy(resource));
    emit changed();
}

void ChosenResource::forgetId(const CloudResource &resource)
{
    if (const int known = indexOf(resource); known >= 0) {
        const CloudResource stored = at(known);
        store(tr("Forget the deleted resource's ID"), known, stored.with(&CloudResource::id, {}));
    }
}

void ChosenResource::remove()
{
    Environment input = m_document.environment();
    input.cloudResources.erase(input.cloudResources.begin() + index());
    m_document.change(tr("Remove the cloud resource from the project"), input);
}

} // namespace pw
