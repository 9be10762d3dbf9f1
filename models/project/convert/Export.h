#pragma once

#include "chart/analysis/Analysis.h"
#include "project/Target.h"

namespace pw {

enum class ExportFormat { Values, Minimal, SetFlags, AksExtension, ConfigMaps, Terraform, Flux, Argo };

/// The command line's spellings, in the order of the enum.
const QStringList &exportFormatNames();

struct ExportOptions {
    ExportFormat format = ExportFormat::Values;
    bool showsSecrets = false;
    /// One flag to a line, with backslashes, instead of a single line.
    bool wrapsFlags = false;
    /// For the ConfigMaps; none is written if empty.
    QString kubernetesNamespace;
    /// For Terraform, Flux and Argo CD, which never show secrets.
    Target target;
};

struct Export {
    QString text;
    /// The same for programs: the members of a JSON reply.
    Map data;
    bool masksSecrets = false;
    /// What the user must know before using it.
    QStringList notes;
};

[[nodiscard]] Result<Export> exportValues(const Analysis &analysis, const ExportOptions &options);

} // namespace pw
