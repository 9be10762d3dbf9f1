#pragma once

#include "base/Value.h"

namespace pw {

/// The values key behind a patch or one of its operations, and where that key was written.
struct Cause {
    Path path;
    Origin origin;
};

struct PatchOperation {
    /// `{op, path, value}` as the operator reads it.
    Value spec;
    Cause cause;
};

/// One item of patches.yaml.
struct PatchEntry {
    /// `{kind, selector, patch}` as the operator reads it.
    Value spec;
    std::vector<PatchOperation> operations;
    Cause cause;
    /// What a generated entry is for.
    QString title;
    bool isUsers = false;

    /// An entry that the user wrote at `path`.
    static PatchEntry written(const Value &spec, const Path &path);

    [[nodiscard]] const QString &kind() const { return spec["kind"].string(); }
    [[nodiscard]] QString selector() const { return spec["selector"].display(); }
    /// The title, or for the user's entries a short account of what they touch.
    [[nodiscard]] QString summary() const;
};

} // namespace pw
