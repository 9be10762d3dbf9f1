#pragma once

#include <QString>

class QTextDocument;

namespace pw {

/// Fills the document with a page of the manual, in the theme's look. Pictures are at most this wide.
void typeset(QTextDocument &document, const QString &markdown, int width);

} // namespace pw
