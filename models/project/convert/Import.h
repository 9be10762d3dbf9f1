#pragma once

#include "chart/analysis/Analysis.h"
#include "project/Environment.h"

#include <optional>

namespace pw {

struct Imported {
    /// A values file.
    QByteArray text;
    /// If the source names one.
    std::optional<ChartVersion> chart;
    /// What could not be taken over, or needs a look.
    QStringList notes;

    /// With the text as a values file that is not saved yet.
    [[nodiscard]] Environment input() const { return {.values = ValuesInput::ofText("values.yaml", text, chart)}; }
};

/// Makes values from the output of `helm get values`, the two ConfigMaps, or a `helm` or
/// `az k8s-extension` command line; it tells which from the text. Nothing is run or opened.
[[nodiscard]] Result<Imported> importValues(const QByteArray &utf8, const QString &name);

/// Whether a file holds the ConfigMaps or a command line rather than values.
bool needsImport(const QByteArray &utf8);

/// Values for chart 1.8.0 that give these instance types and patches.
Imported valuesFromRendered(const Value &instanceTypes, const Value &patches);

} // namespace pw
