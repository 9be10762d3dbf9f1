#pragma once

#include "chart/objects/SelectorKeys.h"
#include "chart/patches/Selector.h"
#include "editors/Field.h"

class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace pw {

/// Builds a selector from conditions that are picked, beside its text, which can be typed too.
class SelectorField : public Field {
    Q_OBJECT

public:
    SelectorField();
    /// The annotations to offer.
    void setKeys(std::vector<SelectorKey> keys);

protected:
    void display(const Value &value) override;

private:
    void showTerms(const QString &text);
    void rebuildRows();
    QWidget *rowFor(size_t index);
    QWidget *valuesControl(size_t index);
    void commit(bool changesRows);
    [[nodiscard]] const SelectorKey *keyNamed(const QString &key) const;

    std::vector<SelectorKey> m_keys;
    Selector m_selector;
    QVBoxLayout *m_rows;
    QLineEdit *m_text;
    QAction *m_add = nullptr;
};

} // namespace pw
