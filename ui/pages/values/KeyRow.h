#pragma once

#include "editors/Field.h"
#include "widgets/FindingNotes.h"

namespace pw {

/// One key of the values: its name, its control, its help and default, and its findings.
class KeyRow : public QWidget {
    Q_OBJECT

public:
    KeyRow(Document &document, const KeyInfo &key);

    /// `shown` is the effective values as far as the active layer.
    void refresh(const Value &shown, bool canEdit);
    /// Null for a key that has a page of its own.
    [[nodiscard]] Field *field() const { return m_field; }

signals:
    void pageRequested(const pw::Path &path);

private:
    void assign(const Value &value);
    [[nodiscard]] QString helpText() const;
    [[nodiscard]] QString defaultText() const;

    Document &m_document;
    const KeyInfo &m_key;
    Field *m_field;
    QLabel *m_name;
    QLabel *m_help = nullptr;
    QPushButton *m_link = nullptr;
    QToolButton *m_reset = nullptr;
    Banner *m_shadow;
};

} // namespace pw
