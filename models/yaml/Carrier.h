#pragma once

#include "yaml/SetFlag.h"

#include <optional>

namespace pw {

/// A Flux HelmRelease or an Argo CD Application, which carries the operator's values inside it.
struct Carrier {
    /// Values that the release gets from elsewhere, and that are not in the file.
    struct Reference {
        /// "Secret/token" or a file's name.
        QString name;
        Origin origin;
        /// The one key that it supplies; empty if it may supply any.
        Path target;
    };

    /// Its place among the file's documents, and that of the values in it.
    int document = 0;
    Path path;
    /// Whether they are written as YAML text, as Argo CD's `values` is.
    bool isText = false;
    /// As it is written, so it may be a range.
    Value chartVersion;
    /// What ConfigMaps of the same file lay under the values, and the parameters that are laid over them.
    Value below;
    std::vector<Assignment> parameters;
    std::vector<Reference> unread;
    /// A `values` text that Argo CD passes over, because there is a valuesObject.
    Value ignored;

    /// The one that installs the operator; nothing if the documents are not of these kinds.
    /// Fails with "other-kind" if they are, but none or several of them install it.
    [[nodiscard]] static Result<std::optional<Carrier>> among(const List &documents);
};

/// Whether a chart's name or reference, or failing that a release's name and values, are the operator's.
bool isOperatorRelease(const QString &chart, const QString &release, const Value &values);

} // namespace pw
