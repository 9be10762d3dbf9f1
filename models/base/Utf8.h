#pragma once

#include <QStringDecoder>

namespace pw {

/// Like QString::fromUtf8(), which would drop a U+FEFF that starts the text.
inline QString exactText(QByteArrayView utf8)
{
    if (!utf8.startsWith("\xEF\xBB\xBF"))
        return QString::fromUtf8(utf8);
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom).decode(utf8);
}

} // namespace pw
