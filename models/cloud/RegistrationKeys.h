#pragma once

#include "cloud/CloudResource.h"

namespace pw {

/// Where the file of `anyscale cloud register` has one of a cloud resource's fields.
struct RegistrationKey {
    /// In the resource's own map.
    const char *key;
    QString CloudResource::*member;
    const char *path;
};

inline constexpr std::array<RegistrationKey, 10> registrationKeys{
    {{"resourceName", &CloudResource::name, "name"},
     {"provider", &CloudResource::provider, "provider"},
     {"region", &CloudResource::region, "region"},
     {"cloudStorageBucketName", &CloudResource::bucket, "object_storage.bucket_name"},
     {"cloudStorageBucketRegion", &CloudResource::bucketRegion, "object_storage.region"},
     {"cloudStorageBucketEndpoint", &CloudResource::endpoint, "object_storage.endpoint"},
     {"anyscaleOperatorIamIdentity", &CloudResource::identity, "kubernetes_config.anyscale_operator_iam_identity"},
     {"zones", &CloudResource::zones, "kubernetes_config.zones"},
     {"project", &CloudResource::project, "gcp_config.project_id"},
     {"tenantId", &CloudResource::tenantId, "azure_config.tenant_id"}}};

} // namespace pw
