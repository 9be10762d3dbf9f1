#pragma once

#include "cloud/CloudResource.h"
#include "document/Document.h"

namespace pw {

/// The one of the project's cloud resources that the page shows. Each change is an undo step of the document.
class ChosenResource : public QObject {
    Q_OBJECT

public:
    ChosenResource(Document &document, QObject *parent);

    /// -1 if the project has none.
    [[nodiscard]] int index() const;
    [[nodiscard]] CloudResource get() const;

    void choose(int index);
    /// Keys of its map that Podwright does not know are kept.
    void replace(const CloudResource &resource, const QString &mergeKey = {});
    /// Chooses it, after adding it or updating the resource that has its cloud and name.
    void record(const QString &label, const CloudResource &resource);
    void remove();

signals:
    void changed();

private:
    /// The one that the environment names, or else the first.
    void chooseOwn();

    Document &m_document;
    int m_index = 0;
};

} // namespace pw
