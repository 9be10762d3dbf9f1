#pragma once

#include "base/Value.h"

namespace pw {

/// A file from resources/, which is compiled into the program.
QByteArray resourceBytes(const QString &path);

/// The same read as YAML. Its values have a chart default as their origin.
Value loadResource(const QString &path);

/// The same for the chart's defaults and keys. Every check reads these, and yaml-cpp would take a third of its time, so
/// they go through the reader of values files.
Value loadChartResource(const QString &path);

/// Translates a text that comes from such a file.
QString resourceText(const Value &text);

} // namespace pw
