#include "project/Files.h"

#include "base/Limits.h"
#include "base/Tr.h"
#include "yaml/DataFile.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace pw {
namespace {

/// Only root may give a file away. Anyone else can still keep its group, if they are in it.
void keepOwner([[maybe_unused]] const QSaveFile &file)
{
#ifdef Q_OS_UNIX
    struct stat old {};
    if (::stat(QFile::encodeName(file.fileName()).constData(), &old) == 0
        && ::fchown(file.handle(), old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(file.handle(), static_cast<uid_t>(-1), old.st_gid);
#endif
}

Result<void> replaceFile(const QString &path, const QByteArray &bytes, std::optional<QFile::Permissions> permissions)
{
    QSaveFile file(path);
    const bool isOpen = file.open(QIODevice::WriteOnly);
    if (isOpen && !permissions)
        keepOwner(file);
    // Some file systems have no permissions to set, which is no reason to lose the file.
    if (isOpen && permissions)
        file.setPermissions(*permissions);
    // Flushed apart from commit(), which in Qt 6.4 can miss a short write.
    if (isOpen && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return failure("cannot-save", Tr::tr("The file cannot be saved: %1.").arg(file.errorString()),
                   Tr::tr("What was on disk is unchanged. Check the permissions and free space of its folder."),
                   {makeSource(Source::Kind::File, path), {}, {}});
}

} // namespace

Result<QByteArray> readBytes(const QString &path)
{
    return readBytesUpTo(limits::fileBytes, path);
}

Result<QByteArray> readBytesUpTo(qint64 limit, const QString &path)
{
    const Origin origin{makeSource(Source::Kind::File, path), {}, {}};
    QFile file(path);
    const bool opened = path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly);
    if (!opened) {
        const QString reason = QFileInfo(path).isDir() ? Tr::tr("It is a folder") : file.errorString();
        return failure("cannot-open", Tr::tr("The file cannot be opened: %1.").arg(reason),
                       Tr::tr("Check its name and permissions."), origin);
    }
    // In pieces, because a pipe or a device has no size to ask for.
    constexpr qint64 pieceBytes = 1 << 16;
    QByteArray bytes;
    for (QByteArray piece = file.read(pieceBytes); !piece.isEmpty(); piece = file.read(pieceBytes)) {
        bytes += piece;
        if (bytes.size() > limit)
            return failure(limits::tooLarge(origin, limit));
    }
    if (file.error() != QFile::NoError)
        return failure("cannot-open", Tr::tr("The file cannot be read: %1.").arg(file.errorString()), {}, origin);
    return bytes;
}

Result<DecodedText> readText(const QString &path)
{
    return readBytes(path).map(decodeText);
}

Result<ValuesSource> readLayer(const QString &path)
{
    return readText(path).map([&](const DecodedText &text) { return ValuesSource{path, text, {}}; });
}

QStringList workloadFilesAt(const QString &path)
{
    if (!QFileInfo(path).isDir())
        return {path};
    QStringList files;
    QDirIterator found(path, {"*.yaml", "*.yml", "*.json"}, QDir::Files, QDirIterator::Subdirectories);
    while (found.hasNext())
        files << QDir::cleanPath(found.next());
    files.sort();
    return files;
}

Result<Value> readDocument(const QString &path)
{
    return readText(path).and_then(
        [&](const DecodedText &text) { return parseDocument(text.utf8, makeSource(Source::Kind::File, path)); });
}

Result<PriceList> readPriceList(const QString &path)
{
    return readText(path).and_then(
        [&](const DecodedText &text) { return PriceList::fromCsv(text.utf8, makeSource(Source::Kind::File, path)); });
}

Result<void> writeBytes(const QString &path, const QByteArray &bytes)
{
    return replaceFile(path, bytes, std::nullopt);
}

Result<void> writePrivateBytes(const QString &path, const QByteArray &bytes)
{
    return replaceFile(path, bytes, QFile::ReadOwner | QFile::WriteOwner);
}

Result<void> rewriteText(const QString &path, const std::function<Result<DecodedText>(const DecodedText &)> &change)
{
    constexpr int patienceMs = 20'000;
    const QString real = QFileInfo(path).canonicalFilePath();
    QLockFile lock(real + ".podwright-lock");
    // Where no lock file can be made, the file cannot be replaced either, and that says why.
    if (!real.isEmpty() && !lock.tryLock(patienceMs) && lock.error() == QLockFile::LockFailedError)
        return failure("cannot-save", Tr::tr("Another Podwright is changing the file."),
                       Tr::tr("Try again when it has ended."), {makeSource(Source::Kind::File, path), {}, {}});
    const Result<DecodedText> old = readText(path);
    return old.and_then(change).and_then(
        [&](const DecodedText &text) { return text == *old ? Result<void>() : writeBytes(path, encodeText(text)); });
}

Result<void> saveChange(const ValuesSource &before, const DecodedText &after)
{
    return rewriteText(before.name, [&](const DecodedText &present) -> Result<DecodedText> {
        if (present == before.text)
            return after;
        return failure("cannot-save", Tr::tr("The file has changed since it was read."),
                       Tr::tr("Nothing was written to it. Run the command again."),
                       {makeSource(Source::Kind::File, before.name), {}, {}});
    });
}

} // namespace pw
