#pragma once

#include "base/Result.h"

#include <QByteArray>

namespace pw {

enum class Encoding { Utf8, Utf8WithBom, Utf16LittleEndian, Utf16BigEndian };

/// A file's text as UTF-8 without a byte order mark, and how to give it back its own form.
struct DecodedText {
    QByteArray utf8;
    Encoding encoding = Encoding::Utf8;

    bool operator==(const DecodedText &) const = default;
};

/// Bytes that are not valid in their encoding pass through unchanged, for the parser to point at.
DecodedText decodeText(const QByteArray &bytes);
QByteArray encodeText(const DecodedText &text);

} // namespace pw
