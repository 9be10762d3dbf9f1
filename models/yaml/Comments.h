#pragma once

#include "yaml/YamlFile.h"

#include <vector>

namespace pw {

/// What the comment lines right above a list item say, up to the end of their first sentence; or else the comment at
/// the end of its first line. YAML that is commented out says nothing.
QString commentOn(const QByteArray &utf8, const Span &item);

/// Each comment from its # on, in the order of the text.
QByteArrayList commentsIn(const YamlFile &file);

/// The text of `after`, with each comment that only `before` has put back on a line of its own: above what followed it.
QByteArray withLostComments(const YamlFile &before, const YamlFile &after);

/// Each range of bytes is to be replaced by the same text.
struct CommentToggle {
    std::vector<std::pair<int, int>> ranges;
    QByteArray replacement;
};

/// Turns the lines that these bytes touch into comments, or back if all of them are. Blank lines stay as they are.
CommentToggle commentToggleFor(const QByteArray &utf8, int beginByte, int endByte);

} // namespace pw
