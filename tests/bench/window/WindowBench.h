#pragma once

#include "bench/Bench.h"
#include "shell/DialogPrompts.h"
#include "shell/MainWindow.h"

#include <QSettings>

namespace pw::bench {

/// The real window on the display, with settings and files of its own.
class BenchWindow {
public:
    /// Opens the text as values.yaml.
    explicit BenchWindow(const QByteArray &values);

    /// Triggers one of the window's commands, such as "pageTypes", and settles.
    void trigger(const QString &command);
    /// Runs the event loop until no background job is busy and all is painted.
    void settle();
    /// Does the action and settles, for at least so long. Gives the longest time in which the event loop could take no
    /// input.
    double longestStallMs(const std::function<void()> &action, std::chrono::seconds least = {});

    test::Folder folder;
    DialogPrompts prompts;
    QSettings settings;
    MainWindow window;
};

/// The pools that valuesWithTypes() selects, and more like them.
NodePools poolsForTypes(int count);

bool benchEditingStalls();
bool benchLiveLoad();
bool benchTyping();

} // namespace pw::bench
