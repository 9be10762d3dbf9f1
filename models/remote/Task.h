#pragma once

#include "chart/values/Redactor.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace pw {

struct Progress {
    enum class Kind {
        /// What is being done now, as a sentence.
        Step,
        /// A line of a program's output, or a detail.
        Log,
        /// What has become of one object of a change.
        Object,
    };
    enum class Stage { Running, Done, Failed, NotReached };
    Kind kind = Kind::Step;
    QString text;
    /// For an object: "Job/validation", how far it is, and that in a word or two. `text` may explain.
    QString subject;
    Stage stage = Stage::Running;
    QString state;

    /// For a terminal or a log. An object's has only the first line of its text.
    [[nodiscard]] QString line() const;
};

/// What blocking work is given by whoever runs it: a way to be stopped, and a place to say what it does.
class Task {
public:
    /// Called on the thread that does the work.
    using Sink = std::function<void(const Progress &)>;

    Task() = default;
    Task(std::stop_token stop, Sink sink) : m_stop(std::move(stop)), m_sink(std::move(sink)) {}

    void step(const QString &text) const;
    void log(const QString &line) const;
    void object(const QString &subject, Progress::Stage stage, const QString &state, const QString &text = {}) const;

    [[nodiscard]] bool isStopped() const { return m_stop.stop_requested(); }
    /// Waits; fails with cancelled() as soon as the task is stopped.
    [[nodiscard]] Result<void> pause(std::chrono::milliseconds time) const;
    /// Asks until `isDone` says yes or fails. Gives false if `limit` passes first.
    [[nodiscard]] Result<bool> poll(std::chrono::milliseconds limit, const std::function<Result<bool>()> &isDone) const;

    /// The same task, keeping these secrets out of its progress and out of the failures of programs too.
    [[nodiscard]] Task hiding(const Redactor &redactor) const;
    [[nodiscard]] QString masked(QString text) const;
    /// The same task for cleaning up, which must happen even after a cancel.
    [[nodiscard]] Task unstoppable() const;

private:
    std::stop_token m_stop;
    Sink m_sink;
    std::vector<Redactor> m_redactors;
};

/// The error of stopped work; its code is "cancelled".
Error cancelled();

} // namespace pw
