#pragma once

#include "chart/values/KeyCatalogue.h"

#include <QWidget>

namespace pw {

/// A form control for one Value. Showing a value never edits it.
class Field : public QWidget {
    Q_OBJECT

public:
    /// Does nothing if this is the value that the field last showed or sent, so that what the user is
    /// in the middle of typing stays as typed.
    void setValue(const Value &value);
    [[nodiscard]] const Value &value() const { return m_value; }
    virtual void setShowsSecrets(bool /*shows*/) {}

signals:
    /// By the user only. Absent means "nothing".
    void edited(const pw::Value &value);

protected:
    virtual void display(const Value &value) = 0;
    void send(const Value &value);

private:
    Value m_value;
    bool m_hasShown = false;
};

/// The control that suits a key's type. Null for instance types and patches, which have pages of their own.
Field *fieldFor(const KeyInfo &key);

} // namespace pw
