#pragma once

#include "document/Document.h"
#include "theme/PageHeader.h"

#include <QWidget>

class QVBoxLayout;

namespace pw {

/// One view of the document in the main window. It refreshes only while it can be seen.
class Page : public QWidget {
    Q_OBJECT

public:
    explicit Page(Document &document);

    /// Brings what the page has at this path into view: for a values path, its form.
    virtual void reveal(const Path & /*path*/) {}
    /// Puts the keyboard in the page's filter, if it has one.
    virtual void focusSearch() {}

signals:
    /// The page asks for the form that edits this path, wherever that is.
    void formRequested(const pw::Path &path);
    /// The page asks for the place where this finding is put right.
    void findingRequested(const pw::Finding &finding);
    /// The page asks for another page or a menu command, by its action's name: "pageDeploy", "saveProject".
    void commandRequested(const QString &name);
    /// The page asks for another page, by its name, and for what that one reveals at this path.
    void placeRequested(const QString &page, const pw::Path &path);
    void previewRequested(const pw::Scenario &scenario);

protected:
    /// Gives the page its margins and its header, and the layout that the content goes in below it.
    QVBoxLayout *startLayout(const QString &title, const QString &line);
    [[nodiscard]] PageHeader &header() const { return *m_header; }

    /// Shows the document's current analysis.
    virtual void refresh() = 0;
    void refreshIfVisible();
    void showEvent(QShowEvent *event) override;

    [[nodiscard]] Document &document() const { return m_document; }
    [[nodiscard]] const Environment &environment() const { return m_document.environment(); }
    [[nodiscard]] const Analysis &analysis() const { return *m_document.analysis(); }
    [[nodiscard]] Prices prices() const { return environment().prices(analysis().values()); }
    /// For showing only: what goes back into the project is made from environment().pools.
    [[nodiscard]] NodePools pricedPools() const { return withPrices(environment().pools, prices()); }
    /// Forms write nested keys into text that can be read.
    [[nodiscard]] bool canEdit() const
    {
        return !m_document.isBroken() && analysis().values().layout() == Layout::Nested;
    }
    /// An object of this kind as the patches leave it, for picking paths in.
    [[nodiscard]] Value sampleObject(const QString &kind) const;

private:
    Document &m_document;
    PageHeader *m_header = nullptr;
};

} // namespace pw
