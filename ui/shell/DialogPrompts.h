#pragma once

#include "document/Prompts.h"

namespace pw {

/// Asks with the platform's dialogs, over whichever window is active.
class DialogPrompts : public Prompts {
public:
    QStringList filesToOpen(const QString &title, const QString &filter) override;
    QString fileToSave(const QString &title, const QString &suggestion) override;
    int choose(const QString &question, const QString &detail, const QStringList &verbs) override;

private:
    QString m_lastFolder;
};

} // namespace pw
