#pragma once

#include "base/Result.h"
#include "base/Value.h"

namespace pw::cli {

enum ExitStatus { Done = 0, Failed = 1, WrongUsage = 2, Drifted = 3 };

/// Results go to standard output; notes and failures go to standard error.
struct Console {
    using ItemSink = std::function<void(const Value &)>;

    QString format = "text";
    bool showsSecrets = false;

    [[nodiscard]] bool wantsJson() const { return format != u"text"; }

    static void print(const QString &text);
    static void printJson(const Value &reply);
    /// Prints `reply` with one more member, a list, whose items `produce` hands over one by one, so that a long list is
    /// never held whole.
    static void printJson(Map reply, const QString &key, const std::function<void(const ItemSink &)> &produce);
    static void note(const QString &line);

    /// Prints whichever of the two is wanted, and gives the exit status.
    [[nodiscard]] int answer(const Map &reply, const QString &text, ExitStatus status = Done) const;
    [[nodiscard]] int answer(const Map &reply, const QStringList &lines, ExitStatus status = Done) const;
    /// Shows what is about to be asked for, where it does not get into the JSON.
    void showBeforeAsking(const QString &plan) const;

    /// Reports the error, in JSON too if that is wanted, and gives the exit status for it.
    /// `reply` has whatever else the JSON is to hold.
    [[nodiscard]] int fail(const Error &error, Map reply = {}) const;
};

/// The rows with their columns aligned. An empty cell becomes a dash.
QStringList tableLines(const std::vector<QStringList> &rows);

Error usageError(const QString &message, const QString &hint = {});

} // namespace pw::cli
