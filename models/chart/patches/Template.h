#pragma once

#include "base/Value.h"

namespace pw {

/// The variables that the operator fills in Ingress patches, without the leading dot.
const QStringList &templateVariableNames();

/// One `{{ … }}` in a text.
struct TemplateAction {
    qsizetype begin = 0;
    qsizetype end = 0;
    /// What stands between the braces, trimmed: ".PrimarySvc".
    QString body;
    bool isKnown = false;
};

std::vector<TemplateAction> templateActions(const QString &text);

/// Fills known variables from the annotations, and leaves the others as typed.
QString expandTemplate(const QString &text, const Value &annotations);

} // namespace pw
