#pragma once

#include "chart/values/LayerEdit.h"
#include "operations/Differences.h"
#include "operations/helm/Installation.h"

namespace pw {

/// What has been edited directly in the two ConfigMaps since the release wrote them. Layout, comments and the
/// order of keys are no drift.
Differences driftOf(const Installation &installation, const Redactor &redactor);

/// How these values differ in effect from the release's; empty if they do not.
QString valuesDrift(const Installation &installation, const Value &values, const Redactor &redactor);

/// Edits a layer so that the next deploy keeps the direct edits. Gives a sentence for each that values cannot say.
QStringList adoptDrift(const Installation &installation, LayerEdit &edit);

} // namespace pw
