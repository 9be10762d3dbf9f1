#include "yaml/CarriedValues.h"

#include "base/Tr.h"
#include "base/Tree.h"

namespace pw {
namespace {

/// The lines of a `|` block, which are YAML as they stand but for their margin.
struct LiteralBlock {
    qsizetype begin = 0;
    qsizetype end = 0;
    qsizetype margin = 0;

    static std::optional<LiteralBlock> of(const Value &scalar, const QByteArray &text)
    {
        const Span &span = scalar.origin().span;
        if (scalar.string().trimmed().isEmpty() || text[span.beginByte] != '|')
            return std::nullopt;
        LiteralBlock block{text.indexOf('\n', span.beginByte) + 1, text.indexOf('\n', span.endByte - 1) + 1};
        block.end = block.end == 0 ? text.size() : block.end;
        const QByteArray lines = text.mid(block.begin, block.end - block.begin);
        const qsizetype first = lines.indexOf(lines.trimmed());
        block.margin = first - (lines.lastIndexOf('\n', first) + 1);
        return block;
    }

    /// The file with all else turned to spaces, so that each place in the block stays what it is.
    [[nodiscard]] QByteArray alone(QByteArray text) const
    {
        std::replace_if(
            text.begin(), text.begin() + begin, [](char c) { return c != '\n' && c != '\r'; }, ' ');
        return text.left(end);
    }
};

/// Blank lines stay as they are, so that shifting back gives the same bytes.
QByteArray shiftedLines(const QByteArray &text, qsizetype columns)
{
    QByteArrayList lines = text.split('\n');
    for (QByteArray &line : lines) {
        if (!line.trimmed().isEmpty())
            line = columns < 0 ? line.mid(-columns) : QByteArray(columns, ' ') + line;
    }
    return lines.join('\n');
}

/// In a quoted or folded text, no value has a place of its own.
Origin startOfText(const Value &scalar)
{
    const Span &span = scalar.origin().span;
    return {
        scalar.origin().source, {span.line, span.column, span.line, span.column, span.beginByte, span.beginByte}, {}};
}

Result<YamlFile> readCarriedText(YamlFile file, const Value &scalar)
{
    const std::optional<LiteralBlock> block = LiteralBlock::of(scalar, file.text);
    Result<YamlFilePtr> inner = parseYaml(block ? block->alone(file.text) : scalar.string().toUtf8(), file.source);
    if (!inner && !block)
        inner.error().origin = startOfText(scalar);
    if (!inner)
        return failure(inner.error());
    file.value = block ? (*inner)->value : placedAt((*inner)->value, startOfText(scalar));
    file.duplicateKeys = block ? (*inner)->duplicateKeys : std::vector<DuplicateKey>();
    if (block)
        file.syntax = (*inner)->syntax;
    return file;
}

Result<YamlFile> readCarriedMap(YamlFile file, const Value &values, const Path &path)
{
    if (!values.isMap() && !values.isNil())
        return failure("yaml-syntax",
                       Tr::tr("%1 is %2, but it must be a map of keys.").arg(path.text(), values.typeName()),
                       Tr::tr("Write the values below it as YAML, without a |."), values.origin());
    const Span &span = values.origin().span;
    std::erase_if(file.duplicateKeys, [&](const DuplicateKey &repeat) {
        const int byte = repeat.later.origin().keySpan.beginByte;
        return !repeat.path.startsWith(path) || byte < span.beginByte || byte >= span.endByte;
    });
    for (DuplicateKey &repeat : file.duplicateKeys)
        repeat.path = repeat.path.from(path.size());
    file.value = values.isMap() ? values : Value(Map(), nearestOrigin(file.value, path));
    return file;
}

Edits editsBelow(const Path &path, Edits edits)
{
    for (Edit &edit : edits) {
        edit.path = path + edit.path;
        if (!edit.destination.isEmpty())
            edit.destination = path + edit.destination;
    }
    return edits;
}

struct EditedText {
    QByteArray text;
    QStringList sharedAnchors;
};

Result<EditedText> editedText(const Result<YamlFilePtr> &file, const Edits &edits)
{
    return file.and_then([&](const YamlFilePtr &parsed) { return applyEdits(parsed, edits); })
        .map([](const EditedYaml &edited) {
            return EditedText{edited.file->text, edited.sharedAnchors};
        });
}

Result<EditedText> editCarriedText(const YamlFilePtr &manifest, const Path &path, const Edits &edits)
{
    const Value &scalar = manifest->value.at(path);
    const QByteArray &whole = manifest->text;
    const std::optional<LiteralBlock> block = LiteralBlock::of(scalar, whole);
    const QByteArray before = block ? shiftedLines(whole.mid(block->begin, block->end - block->begin), -block->margin)
                                    : scalar.string().toUtf8();
    Result<EditedText> inner = editedText(parseYaml(before, manifest->source), edits);
    if (!inner) {
        inner.error().origin = scalar.origin();
        return inner;
    }
    if (!block)
        return editedText(manifest, {Edit::set(path, QString::fromUtf8(inner->text))});
    inner->text = whole.left(block->begin) + shiftedLines(inner->text, block->margin) + whole.mid(block->end);
    return inner;
}

} // namespace

Result<YamlFilePtr> carriedValues(YamlFile manifests, const Carrier &carrier)
{
    manifests.value = manifests.documents[static_cast<size_t>(carrier.document)];
    manifests.carrier = std::make_shared<const Carrier>(carrier);
    const Value values = manifests.value.at(carrier.path);
    return (carrier.isText ? readCarriedText(std::move(manifests), values)
                           : readCarriedMap(std::move(manifests), values, carrier.path))
        .map([](YamlFile file) -> YamlFilePtr {
            file.documents = {file.value};
            return std::make_shared<YamlFile>(std::move(file));
        });
}

Result<EditedYaml> editCarriedValues(const YamlFilePtr &file, const Edits &edits)
{
    const Path &path = file->carrier->path;
    const Result<YamlFilePtr> manifest = parseYaml(file->text, file->source, YamlFile::Dialect::Carrier);
    const Result<EditedText> edited = manifest && file->carrier->isText ? editCarriedText(*manifest, path, edits)
                                                                        : editedText(manifest, editsBelow(path, edits));
    if (!edited)
        return failure(edited.error());
    Value wanted = file->value;
    for (const Edit &edit : edits)
        wanted = edit.appliedTo(wanted);
    const Result<YamlFilePtr> after = parseYaml(edited->text, file->source);
    if (after && (*after)->carrier && (*after)->value == wanted)
        return EditedYaml{*after, edited->sharedAnchors};
    return failure("edit-failed", Tr::tr("%1 is written in a way that cannot be changed safely.").arg(path.text()),
                   Tr::tr("Nothing was changed. Make this edit in the YAML text."), file->value.origin());
}

} // namespace pw
