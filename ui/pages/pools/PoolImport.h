#pragma once

#include "document/ClusterSession.h"

namespace pw {

/// Reads the cluster's nodes as pools, and takes those that the user leaves ticked into the project.
void askForNodeImport(QWidget *parent, Document &document, ClusterSession &session);

/// Asks for files of nodes or pools, and takes their pools into the project.
void importPoolFiles(Document &document);

} // namespace pw
