#pragma once

#include "document/ClusterSession.h"
#include "document/Workspace.h"

namespace pw {

/// Asks for a context, finds the operator's release there, and opens its values with the cluster's pools.
void askForClusterImport(QWidget *parent, Prompts &prompts, Workspace &workspace, ClusterSession &session);

} // namespace pw
