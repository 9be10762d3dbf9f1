#include "chart/values/Provider.h"

namespace pw {
namespace {

std::optional<Provider> providerSpelt(const QString &text, QString (*spelling)(Provider))
{
    for (const Provider provider : allProviders) {
        if (spelling(provider) == text)
            return provider;
    }
    return std::nullopt;
}

} // namespace

QString valuesSpelling(Provider provider)
{
    switch (provider) {
    case Provider::Azure:
        return QStringLiteral("azure");
    case Provider::Aws:
        return QStringLiteral("aws");
    case Provider::Gcp:
        return QStringLiteral("gcp");
    case Provider::Generic:
        return QStringLiteral("generic");
    }
    Q_UNREACHABLE();
}

QString resourceSpelling(Provider provider)
{
    switch (provider) {
    case Provider::Azure:
        return QStringLiteral("Azure");
    case Provider::Aws:
        return QStringLiteral("AWS");
    case Provider::Gcp:
        return QStringLiteral("GCP");
    case Provider::Generic:
        return QStringLiteral("Generic");
    }
    Q_UNREACHABLE();
}

std::optional<Provider> providerInValues(const QString &text)
{
    return providerSpelt(text, valuesSpelling);
}

std::optional<Provider> providerInResource(const QString &text)
{
    return providerSpelt(text, resourceSpelling);
}

bool isPublicCloud(std::optional<Provider> provider)
{
    switch (provider.value_or(Provider::Generic)) {
    case Provider::Azure:
    case Provider::Aws:
    case Provider::Gcp:
        return true;
    case Provider::Generic:
        return false;
    }
    Q_UNREACHABLE();
}

} // namespace pw
