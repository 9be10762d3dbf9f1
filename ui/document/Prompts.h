#pragma once

#include "base/Result.h"

#include <QStringList>

namespace pw {

/// The questions that stop the user. An interface, so that tests can answer them.
class Prompts {
public:
    Prompts() = default;
    virtual ~Prompts() = default;
    Q_DISABLE_COPY_MOVE(Prompts)

    virtual QStringList filesToOpen(const QString &title, const QString &filter) = 0;
    /// Empty if cancelled.
    virtual QString fileToSave(const QString &title, const QString &suggestion) = 0;
    /// Offers a button for each verb, and Cancel as the default. Gives the verb's index, or -1.
    virtual int choose(const QString &question, const QString &detail, const QStringList &verbs) = 0;

    bool confirm(const QString &question, const QString &detail, const QString &verb)
    {
        return choose(question, detail, {verb}) == 0;
    }
};

} // namespace pw
