#pragma once

#include "chart/analysis/Analysis.h"

namespace pw {

enum class ExportFormat { Values, Minimal, SetFlags, AksExtension, ConfigMaps };

/// The command line's spellings, in the order of the enum.
const QStringList &exportFormatNames();

struct ExportOptions {
    ExportFormat format = ExportFormat::Values;
    bool showsSecrets = false;
    /// One flag to a line, with backslashes, instead of a single line.
    bool wrapsFlags = false;
    /// For the ConfigMaps; none is written if empty.
    QString kubernetesNamespace;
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
