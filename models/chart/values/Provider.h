#pragma once

#include <QString>

#include <array>
#include <optional>

namespace pw {

/// Whose cloud a cluster runs in. What users type may name none, so that is read into a std::optional.
enum class Provider { Azure, Aws, Gcp, Generic };

/// In the order of Azure's template for a cloud resource.
inline constexpr std::array allProviders{Provider::Azure, Provider::Aws, Provider::Gcp, Provider::Generic};

/// As global.cloudProvider spells it: azure, aws, gcp or generic.
QString valuesSpelling(Provider provider);
/// As a cloud resource spells it: Azure, AWS, GCP or Generic.
QString resourceSpelling(Provider provider);

/// Both take the exact spelling only, as the chart and Azure do.
std::optional<Provider> providerInValues(const QString &text);
std::optional<Provider> providerInResource(const QString &text);

/// Whether it is one of the three public clouds.
bool isPublicCloud(std::optional<Provider> provider);

} // namespace pw
