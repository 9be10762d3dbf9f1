#pragma once

#include "base/Value.h"

#include <vector>

namespace pw {

/// How a file lays out its blocks, so that new text looks like the rest.
struct YamlStyle {
    int indent = 2;
    /// Whether a list's dashes stand to the right of its key.
    bool indentsLists = true;
    /// Whether text of several lines may be written as a `|` block.
    bool allowsBlockScalars = true;
};

struct YamlLine {
    QString text;
    /// The innermost value that starts on the line, or that the line continues.
    Path path;
};

/// Block YAML, one entry a line. Lines are indented relative to the first.
std::vector<YamlLine> yamlLines(const Value &value, const YamlStyle &style = {});

/// A whole document that Helm reads back as `value`.
QString toYaml(const Value &value, const YamlStyle &style = {});

/// Each with a --- line before it.
QString toYamlDocuments(const List &documents);

/// The value on one line, in brackets. `asJson` quotes all text, to keep a JSON file JSON.
QString toFlowYaml(const Value &value, bool asJson = false);

/// A key as it must be written to read back the same.
QString keyText(const QString &key);

/// Whether block style needs lines of their own for this value.
bool needsLines(const Value &value, const YamlStyle &style);

} // namespace pw
