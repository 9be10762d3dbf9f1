#include "base/LineIndex.h"

#include <algorithm>

namespace pw {

LineIndex::LineIndex(QByteArray utf8) : m_text(std::move(utf8)), m_lineStarts{0}
{
    const char *text = m_text.constData();
    const int size = static_cast<int>(m_text.size());
    for (int byte = 0; byte < size; ++byte) {
        if (text[byte] == '\n' || (text[byte] == '\r' && text[byte + 1] != '\n'))
            m_lineStarts.push_back(byte + 1);
        else if ((static_cast<unsigned char>(text[byte]) & 0xC0U) == 0x80U)
            m_continuations.push_back(byte);
    }
}

Span LineIndex::span(int beginByte, int endByte) const
{
    const auto column = [this](int line, int byte) {
        return characterOfByte(byte) - characterOfByte(m_lineStarts[static_cast<size_t>(line)]) + 1;
    };
    const int line = lineOf(beginByte);
    const int endLine = lineOf(endByte);
    return {line + 1, column(line, beginByte), endLine + 1, column(endLine, endByte), beginByte, endByte};
}

Span LineIndex::restOfLine(int beginByte) const
{
    int end = beginByte;
    while (end < m_text.size() && m_text[end] != '\n' && m_text[end] != '\r')
        ++end;
    return span(beginByte, end);
}

int LineIndex::byteOfCharacter(int character) const
{
    // The k-th continuation byte has (offset - k) characters started before it.
    const auto after = std::partition_point(m_continuations.begin(), m_continuations.end(), [&](const int &offset) {
        return offset - (&offset - m_continuations.data()) <= character;
    });
    return std::min(character + static_cast<int>(after - m_continuations.begin()), static_cast<int>(m_text.size()));
}

int LineIndex::lineOf(int byte) const
{
    for (const size_t line : {m_lastLine, m_lastLine + 1}) {
        if (line + 1 < m_lineStarts.size() && m_lineStarts[line] <= byte && byte < m_lineStarts[line + 1]) {
            m_lastLine = line;
            return static_cast<int>(line);
        }
    }
    const auto next = std::upper_bound(m_lineStarts.begin(), m_lineStarts.end(), byte);
    m_lastLine = static_cast<size_t>(next - m_lineStarts.begin() - 1);
    return static_cast<int>(m_lastLine);
}

int LineIndex::characterOfByte(int byte) const
{
    const auto after = std::lower_bound(m_continuations.begin(), m_continuations.end(), byte);
    return byte - static_cast<int>(after - m_continuations.begin());
}

} // namespace pw
