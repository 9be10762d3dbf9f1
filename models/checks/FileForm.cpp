#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/instancetypes/InstanceType.h"
#include "chart/values/KeyCatalogue.h"
#include "checks/Checks.h"
#include "yaml/Splicer.h"

#include <algorithm>

namespace pw {
namespace {

void checkRepeatedKeys(Report &report, const YamlFile &file)
{
    for (const DuplicateKey &repeat : file.duplicateKeys) {
        Report::Entry entry = report.warning(
            "duplicate-key", repeat.path,
            Tr::tr("%1 is here twice. Helm keeps only this one, and all that line %2 says is lost. Merge the two.")
                .arg(repeat.path.text())
                .arg(repeat.earlier.origin().keySpan.line));
        entry.at(repeat.later.origin().atKey());
        const Value both = merged(repeat.earlier, repeat.later);
        if (both == merged(repeat.later, repeat.earlier) && file.value.at(repeat.path) == repeat.later)
            entry.fix(Tr::tr("Merge the two"), {Edit::mergeRepeats(repeat.path, both)});
    }
}

/// `earlier` is the fold of all that comes before `later`.
void checkReplacedLists(Report &report, const Value &earlier, const Value &later)
{
    walk(later, [&](const Path &path, const Value &list) {
        const Value &old = earlier.at(path);
        const size_t lost = itemsNotIn(old, list).size();
        // Emptying a list, or naming another accelerator, is what an overlay is for.
        if (!list.list().empty() && lost > 0 && path.last().key() != u"accelerators") {
            report
                .warning("list-replaced", path,
                         Tr::tr("Helm replaces lists instead of joining them, so %1 here drops %n item(s) from %2. "
                                "Repeat them here if they are still wanted.",
                                nullptr, static_cast<int>(lost))
                             .arg(path.text(), old.origin().text()))
                .at(list.origin().atKey());
        }
        return list.isMap() && old.isMap();
    });
}

/// Keys such as `on` or `1.10` are typed like values before they become text.
void checkKeySpelling(Report &report, const YamlFile &file)
{
    walk(file.value, [&](const Path &path, const Value &value) {
        const QString key = path.isEmpty() ? QString() : path.last().key();
        if (key != u"true" && key != u"false" && (key.isEmpty() || !key.front().isDigit()))
            return true;
        const QString typed = file.textOf(value.origin().keySpan);
        if (typed != key && !typed.isEmpty() && typed.front().isLetterOrNumber()) {
            report
                .warning("yaml-scalar", path,
                         Tr::tr("Helm reads the unquoted key %1 as %2. Put it in quotes.").arg(typed, key))
                .at(value.origin().atKey())
                .fix(Tr::tr("Quote the key"), {Edit::rename(path, typed)});
        }
        return true;
    });
}

/// Where the space is missing in a key such as `GPU:1`, counted in its text; -1 if it is an ordinary key.
qsizetype missingSpaceIn(const YamlFile &file, const Path &path, const Value &value)
{
    const Span &span = value.origin().span;
    const QString key = path.isEmpty() ? QString() : path.last().key();
    if (!value.isNull() || span.beginByte != span.endByte || !key.contains(u':')
        || file.textOf(value.origin().keySpan) != key)
        return -1;
    // In a block, a key has its colon after it, and may hold any other.
    if (file.text.mid(value.origin().keySpan.endByte, 1) == ":")
        return -1;
    const qsizetype colon = key.indexOf(u':', key.startsWith(acceleratorKeyPrefix) ? acceleratorKeyPrefix.size() : 0);
    return colon > 0 ? colon + 1 : -1;
}

void checkMissingSpaces(Report &report, int layer, const YamlFile &file)
{
    Splices spaces;
    std::vector<Report::Entry> entries;
    walk(file.value, [&](const Path &path, const Value &value) {
        const qsizetype gap = missingSpaceIn(file, path, value);
        if (gap < 0)
            return true;
        const QString &key = path.last().key();
        const int byte = value.origin().keySpan.beginByte + static_cast<int>(key.left(gap).toUtf8().size());
        if (std::ranges::count(spaces, byte, &Splice::begin) == 0)
            spaces.push_back({byte, byte, " "});
        const bool isIgnored = !report.values.catalogue().childNames(path.parent()).isEmpty();
        entries.push_back(report
                              .add(isIgnored ? Severity::Warning : Severity::Error, "missing-space", path,
                                   Tr::tr("Without a space after the colon, %1 is one key that has no value. Write %2.")
                                       .arg(key, QString(key).insert(gap, u' ')))
                              .at(value.origin().atKey()));
        return true;
    });
    const auto mend = [spaces](const DecodedText &text) {
        return DecodedText{spliced(text.utf8, spaces), text.encoding};
    };
    for (Report::Entry &entry : entries)
        entry.fixText(Tr::tr("Add the missing spaces in this file"), layer, mend);
}

void checkDirective(Report &report, const YamlFile &file)
{
    const QByteArray header = '\n' + file.text.left(file.syntax.nodes.empty() ? 0 : file.syntax[0].begin);
    if (const auto byte = static_cast<int>(header.indexOf("\n%")); byte >= 0)
        report.warning("yaml-directive", {}, Tr::tr("Helm 4 refuses a file with a directive. Remove this line."))
            .at({file.source, LineIndex(file.text).restOfLine(byte), {}});
}

} // namespace

void checkFileForm(Report &report)
{
    Value folded = Map();
    int index = 0;
    for (const ValuesSource &layer : report.values.layers) {
        const YamlFile &file = *layer.yaml;
        if (layer.text.encoding == Encoding::Utf16LittleEndian || layer.text.encoding == Encoding::Utf16BigEndian) {
            report.warning("utf16-file", {}, Tr::tr("The file is UTF-16, which Helm 4 cannot read. Save it as UTF-8."))
                .at({file.source, {1, 1, 1, 1, 0, 0}, {}})
                .fixText(Tr::tr("Convert to UTF-8"), index, [](const DecodedText &text) {
                    return DecodedText{text.utf8, Encoding::Utf8};
                });
        }
        checkRepeatedKeys(report, file);
        checkKeySpelling(report, file);
        checkMissingSpaces(report, index, file);
        checkDirective(report, file);
        for (int maps = 0; const Value &document : file.documents) {
            if (!document.isMap())
                continue;
            if (++maps == 2) {
                report
                    .info("several-documents", {},
                          Tr::tr("Helm 4 lays this document over the first, but Helm 3 ignores it. "
                                 "Join the documents, or put them in separate files."))
                    .at(document.size() > 0 ? document.map().begin()->value.origin().atKey() : document.origin());
            }
            checkReplacedLists(report, folded, document);
            folded = merged(folded, document);
        }
        ++index;
    }
}

} // namespace pw
