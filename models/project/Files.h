#pragma once

#include "chart/values/Values.h"
#include "scheduling/machines/PriceList.h"

namespace pw {

/// Reads a file, or standard input for "-", up to the size limit. The error code is "cannot-open" or
/// "input-limit".
[[nodiscard]] Result<QByteArray> readBytes(const QString &path);
[[nodiscard]] Result<QByteArray> readBytesUpTo(qint64 limit, const QString &path);
[[nodiscard]] Result<DecodedText> readText(const QString &path);
[[nodiscard]] Result<ValuesSource> readLayer(const QString &path);
/// The YAML and JSON files in and below a folder, sorted. Anything but a folder stands for itself.
QStringList workloadFilesAt(const QString &path);
/// A manifest, patch or workload file with one document.
[[nodiscard]] Result<Value> readDocument(const QString &path);

/// A CSV file of the user's own prices.
[[nodiscard]] Result<PriceList> readPriceList(const QString &path);

/// Replaces the file in one step: if anything fails, the old file stays whole.
/// Permissions and symbolic links are kept, and the owner and group as far as this user may set them.
[[nodiscard]] Result<void> writeBytes(const QString &path, const QByteArray &bytes);
/// The same, but only its owner may read the file afterwards.
[[nodiscard]] Result<void> writePrivateBytes(const QString &path, const QByteArray &bytes);

/// Reads, changes and writes a file while no other Podwright does so.
[[nodiscard]] Result<void> rewriteText(const QString &path,
                                       const std::function<Result<DecodedText>(const DecodedText &)> &change);
/// For a change that was worked out from `before`. It fails if the file holds something else by now.
[[nodiscard]] Result<void> saveChange(const ValuesSource &before, const DecodedText &after);

} // namespace pw
