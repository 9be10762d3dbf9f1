#pragma once

#include "cloud/CloudResource.h"
#include "project/Environment.h"

namespace pw {

enum class ResourceFormat { Template, Parameters, Bicep, Commands, Values, Gateway, Cors, Registration };

/// The command line's spellings, in the order of the enum.
const QStringList &resourceFormatNames();

/// The name that the commands, and Microsoft's guide, give the file.
QString resourceFileName(ResourceFormat format);

/// Where the cloud's ID is not known, the commands hold SUBSCRIPTION_ID and RESOURCE_GROUP in its place.
/// The environment names the gateway.
[[nodiscard]] Result<QString> exportResource(const CloudResource &resource, ResourceFormat format,
                                             const Environment &environment = {});

/// The same into a file. A parameters file that is there already keeps its comments and encoding.
[[nodiscard]] Result<void> saveResourceExport(const CloudResource &resource, ResourceFormat format,
                                              const Environment &environment, const QString &path);

/// The resource for JSON replies: its map, with `name` and, as null where it is not known, `cloudResourceId`.
Map resourceReply(const CloudResource &resource);

} // namespace pw
