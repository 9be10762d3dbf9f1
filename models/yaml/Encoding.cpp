#include "yaml/Encoding.h"

#include <QStringConverter>

namespace pw {
namespace {

constexpr QByteArrayView utf8Bom("\xEF\xBB\xBF");

QStringConverter::Encoding converterOf(Encoding encoding)
{
    return encoding == Encoding::Utf16BigEndian ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
}

} // namespace

DecodedText decodeText(const QByteArray &bytes)
{
    if (bytes.startsWith(utf8Bom))
        return {bytes.mid(utf8Bom.size()), Encoding::Utf8WithBom};
    const bool bigEndian = bytes.startsWith("\xFE\xFF");
    if ((!bigEndian && !bytes.startsWith("\xFF\xFE")) || bytes.size() % 2 != 0)
        return {bytes, Encoding::Utf8};
    const Encoding encoding = bigEndian ? Encoding::Utf16BigEndian : Encoding::Utf16LittleEndian;
    const QString text = QStringDecoder(converterOf(encoding)).decode(bytes);
    return text.isValidUtf16() ? DecodedText{text.toUtf8(), encoding} : DecodedText{bytes, Encoding::Utf8};
}

QByteArray encodeText(const DecodedText &text)
{
    if (text.encoding == Encoding::Utf8)
        return text.utf8;
    if (text.encoding == Encoding::Utf8WithBom)
        return utf8Bom.toByteArray() + text.utf8;
    const QString characters = QChar(QChar::ByteOrderMark) + QString::fromUtf8(text.utf8);
    return QStringEncoder(converterOf(text.encoding)).encode(characters);
}

} // namespace pw
