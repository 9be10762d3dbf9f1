#pragma once

#include "operations/setup/Setup.h"

namespace pw {

/// A program or a file that a set-up may need.
struct SetupTool {
    QString name;
    /// Where it is; empty if it was not found.
    QString location;
    /// On the path that the answers so far lead to.
    bool isNeeded = false;
    QString purpose;
    QString howToGet;
    /// For a program that is there but shows no trace of a sign-in.
    QString signInCommand;
};

/// Looks at PATH, the kubeconfig and the home folder. It runs nothing.
std::vector<SetupTool> findSetupTools(const Setup &setup, const QString &kubeconfig);

} // namespace pw
