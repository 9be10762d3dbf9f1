#pragma once

#include "document/Document.h"

namespace pw {

/// Shows how the files and the pods would change, and on consent makes the change as one undo step.
/// `label` is the dialog's title and the step's name.
void offerChange(QWidget *parent, Document &document, const QString &label, const QString &explanation,
                 const Environment &changed);

} // namespace pw
