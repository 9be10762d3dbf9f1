#pragma once

#include "cloud/CloudResource.h"

namespace pw {

/// The ARM template that adds a cloud resource of any provider.
Value resourceTemplate();
/// The same in Bicep, which takes the same parameters file.
QString resourceBicep();

/// `{NAME: {value}}` for each of the template's parameters, normalized.
Value deploymentParameters(const CloudResource &resource);
/// A whole parameters file.
Value parametersDocument(const CloudResource &resource);

/// Always the same for one resource, so that a deployment can be found again after a restart.
QString deploymentName(const QString &resourceName);

/// The body of validate, whatIf and PUT. The mode is always Incremental: Complete would empty the group.
Value deploymentRequest(const Value &armTemplate, const Value &parameters = Map());
/// A template with these resources and no parameters.
Value templateOf(const List &resources);

} // namespace pw
