#pragma once

#include "shell/Pages.h"

#include <QListWidget>

namespace pw {

/// The pages in their groups, each with the count of its problems. A row is a place in pageEntries().
class Sidebar : public QListWidget {
    Q_OBJECT

public:
    Sidebar(Document &document, const std::vector<PageEntry> &pages);

private:
    void countProblems();

    Document &m_document;
};

} // namespace pw
