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

    /// What the source says of where they go, and of the cluster.
    Target target;
    NodePools pools;

    /// With the text as a values file that is not saved yet.
    [[nodiscard]] Environment input() const
    {
        return {.values = ValuesInput::ofText("values.yaml", text, chart), .pools = pools, .target = target};
    }
    /// Takes settings of the AKS extension, which needs no provider among them.
    void setExtensionValues(const Value &values);
};

/// Makes values from the output of `helm get values`, the two ConfigMaps, a script with a `helm` or `az k8s-extension`
/// command, Terraform's JSON, a HelmRelease or an Application; it tells which from the text. Nothing is run or opened.
/// `address` chooses among several operators in Terraform's JSON.
[[nodiscard]] Result<Imported> importValues(const QByteArray &utf8, const QString &name, const QString &address = {});

/// Whether a file holds the ConfigMaps, a command line or something of Terraform's rather than values.
bool needsImport(const QByteArray &utf8, const QString &name = {});
/// The addresses of the operator's resources, if the text is Terraform's JSON.
QStringList operatorsInTerraform(const QByteArray &utf8);

[[nodiscard]] Result<Imported> valuesFromScript(const QList<QStringList> &commands);
[[nodiscard]] Result<Imported> valuesFromTerraform(const Value &shown, const QString &address);
/// Values for chart 1.8.0 that give these instance types and patches.
Imported valuesFromRendered(const Value &instanceTypes, const Value &patches);

} // namespace pw
