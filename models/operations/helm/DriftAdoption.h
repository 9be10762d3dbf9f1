#pragma once

#include "chart/values/LayerEdit.h"
#include "operations/helm/Installation.h"

namespace pw {

/// Whether instance types or patches of a release were edited directly. Values cannot take over any other drift.
bool hasAdoptableDrift(const Installation &installation);

/// A sentence for each object whose drift values cannot take over.
QStringList unadoptableDrift(const Installation &installation);

/// Edits a layer so that the next deploy keeps the direct edits. Gives a sentence for each that values cannot say.
QStringList adoptDrift(const Installation &installation, LayerEdit &edit);

} // namespace pw
