#pragma once

#include "base/Origin.h"

#include <QByteArray>

#include <vector>

namespace pw {

/// Turns byte offsets in UTF-8 text into lines and character columns. Not for sharing between threads.
class LineIndex {
public:
    explicit LineIndex(QByteArray utf8);

    [[nodiscard]] Span span(int beginByte, int endByte) const;
    [[nodiscard]] Span restOfLine(int beginByte) const;
    /// The byte at which the character with this index starts.
    [[nodiscard]] int byteOfCharacter(int character) const;

private:
    [[nodiscard]] int lineOf(int byte) const;
    [[nodiscard]] int characterOfByte(int byte) const;

    QByteArray m_text;
    std::vector<int> m_lineStarts;
    /// The offsets of all bytes that continue a character: none in ASCII.
    std::vector<int> m_continuations;
    /// Look-ups mostly move forward a little, so the last answer is tried first.
    mutable size_t m_lastLine = 0;
};

} // namespace pw
