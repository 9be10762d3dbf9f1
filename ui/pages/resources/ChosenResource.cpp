#include "pages/resources/ChosenResource.h"

#include "operations/Outcome.h"

namespace pw {

ChosenResource::ChosenResource(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::inputChanged, this, &ChosenResource::changed);
    connect(&document, &Document::wasReset, this, &ChosenResource::chooseOwn);
    chooseOwn();
}

void ChosenResource::chooseOwn()
{
    const Environment &environment = m_document.environment();
    const CloudResources &resources = environment.cloudResources;
    const auto own = std::ranges::find(resources, environment.cloudResource, &CloudResource::name);
    choose(own == resources.end() ? 0 : static_cast<int>(own - resources.begin()));
}

int ChosenResource::index() const
{
    return std::min(m_index, static_cast<int>(m_document.environment().cloudResources.size()) - 1);
}

CloudResource ChosenResource::get() const
{
    return index() < 0 ? CloudResource() : m_document.environment().cloudResources.at(static_cast<size_t>(index()));
}

void ChosenResource::choose(int index)
{
    m_index = std::max(index, 0);
    emit changed();
}

void ChosenResource::replace(const CloudResource &resource, const QString &mergeKey)
{
    Environment input = m_document.environment();
    CloudResources &resources = input.cloudResources;
    replaceResource(index() < 0 ? resources.emplace_back() : resources.at(static_cast<size_t>(index())), resource);
    m_document.change(tr("Change the cloud resource"), input,
                      mergeKey.isEmpty() ? mergeKey : QStringLiteral("resource %1 %2").arg(index()).arg(mergeKey));
}

void ChosenResource::record(const QString &label, const CloudResource &resource)
{
    Environment input = m_document.environment();
    m_index = recordResource(input.cloudResources, resource);
    m_document.change(label, input);
    emit changed();
}

void ChosenResource::remove()
{
    Environment input = m_document.environment();
    input.cloudResources.erase(input.cloudResources.begin() + index());
    m_document.change(tr("Remove the cloud resource from the project"), input);
}

} // namespace pw
