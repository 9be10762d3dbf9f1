#pragma once

#include "document/Sessions.h"
#include "operations/setup/Chores.h"

#include <QSettings>

namespace pw {

/// The answers of the set-up that is open. Each change reaches the document, and the settings, at once.
class SetupDraft : public QObject {
    Q_OBJECT

public:
    static constexpr const char *settingsKey = "setup/draft";

    SetupDraft(Setup answers, Document &edited, Sessions &signIns, QSettings &settings, QObject *parent);

    [[nodiscard]] const Setup &setup() const { return m_setup; }
    void change(const std::function<void(Setup &)> &change);
    [[nodiscard]] Worksite worksite() const;
    /// The set-up is over, so nothing is left to resume.
    void discard();

    Document &document;
    Sessions &sessions;

signals:
    void changed();

private:
    void store();

    Setup m_setup;
    QSettings &m_settings;
    bool m_isOver = false;
};

} // namespace pw
