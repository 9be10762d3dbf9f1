#include "chart/values/KeyRelevance.h"

namespace pw {

bool isRelevant(const KeyInfo &key, const Values &values)
{
    const std::optional<Provider> provider = values.provider();
    if (!provider)
        return true;
    const auto isBelow = [&](const char *dotted) { return key.path.startsWith(Path::dotted(dotted)); };
    const bool usesKarpenter = values.get("workloads.enableKarpenterSupport").isSet();
    if (isBelow("workloads.marketType.generic"))
        return true;
    if (isBelow("workloads.marketType.karpenter"))
        return usesKarpenter;
    if (isBelow("workloads.enableKarpenterSupport"))
        return provider != Provider::Gcp;
    if (isBelow("global.auth.audience"))
        return provider == Provider::Azure;
    // A cluster outside the clouds has no identity, so it reaches their storage with keys.
    if (isBelow("credentialMount.aws"))
        return provider == Provider::Aws || provider == Provider::Generic
               || values.get("credentialMount.aws.enabled").isSet();
    if (isBelow("credentialMount.gcp") || isBelow("global.gcp"))
        return provider == Provider::Gcp || provider == Provider::Generic
               || values.get("credentialMount.gcp.enabled").isSet();
    // The rest of a provider's keys have its name in their path. Karpenter's market patches take the place of its own.
    for (const Segment &segment : key.path) {
        if (const std::optional<Provider> named = providerInValues(segment.key()))
            return named == provider && !(usesKarpenter && isBelow("workloads.marketType"));
    }
    return true;
}

} // namespace pw
