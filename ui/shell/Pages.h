#pragma once

#include "document/FleetFollower.h"
#include "document/Sessions.h"
#include "widgets/Page.h"

#include <QKeySequence>

namespace pw {

/// What pages are made from.
struct PageParts {
    Document &document;
    Workspace &workspace;
    Sessions &sessions;
    FleetFollower &fleet;
};

struct PageEntry {
    /// Never translated. The page's command is named "page" and this; its icon has this name in lower case.
    QString name;
    QString title;
    /// Stands above the first page of a group in the sidebar.
    QString group;
    QKeySequence keys;
    /// Its page in the manual.
    QString manual;
    Page *(*make)(const PageParts &with) = nullptr;
    /// The YAML opens beside it.
    bool editsValues = false;
};

/// In the order of the sidebar.
std::vector<PageEntry> pageEntries();
/// The name of the page whose form edits this path; empty if none does.
QString pageEditing(const Path &path, const Values &values);
/// The name of the page on which the finding is put right.
QString pageOf(const Finding &finding, const Values &values, const Project &project);

} // namespace pw
