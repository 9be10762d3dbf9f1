#pragma once

#include "checks/FindingPlaces.h"
#include "document/Document.h"
#include "widgets/Banner.h"

namespace pw {

/// The findings at and below one path, under the form that edits it, each with its fix.
class FindingNotes : public QWidget {
    Q_OBJECT

public:
    explicit FindingNotes(Document &document);
    /// An empty path shows none.
    void setPath(const Path &path);

private:
    void refresh();

    Document &m_document;
    Path m_path;
    std::vector<Banner *> m_banners;
};

} // namespace pw
