#include "project/convert/NodesDump.h"

#include "base/Json.h"
#include "base/Limits.h"
#include "project/Files.h"
#include "scheduling/nodes/PodNeeds.h"
#include "yaml/DataFile.h"
#include "yaml/OtherKinds.h"

#include <algorithm>

namespace pw {
namespace {

/// Up to this size a file is read whole, which knows the exact place of every value.
constexpr qsizetype smallDumpBytes = 2 << 20;

Map membersNamed(const Value &map, std::initializer_list<const char *> keys)
{
    Map kept;
    for (const auto &[key, value] : map.map()) {
        if (std::ranges::any_of(keys, [&key = key](const char *each) { return key == QLatin1String(each); }))
            kept.set(key, value);
    }
    return kept;
}

Value itemsCutTo(const Value &list, std::initializer_list<const char *> keys)
{
    List kept;
    for (const Value &item : list.list()) {
        if (Map members = membersNamed(item, keys); !members.isEmpty())
            kept.emplace_back(std::move(members), item.origin());
    }
    return kept.empty() ? Value() : Value(std::move(kept), list.origin());
}

Value podSpecPart(const Value &spec)
{
    Map kept = membersNamed(spec, {"nodeName", "nodeSelector", "affinity", "tolerations", "topologySpreadConstraints",
                                   "hostNetwork", "overhead", "resources", "resourceClaims", "priority",
                                   "priorityClassName", "runtimeClassName", "schedulerName", "schedulingGates"});
    for (const char *group : {"initContainers", "containers"})
        kept.set(group, itemsCutTo(spec[group], {"name", "resources", "ports", "restartPolicy"}));
    List volumes;
    std::ranges::copy_if(spec["volumes"].list(), std::back_inserter(volumes), [](const Value &volume) {
        return !membersNamed(volume, {"persistentVolumeClaim", "ephemeral", "emptyDir", "hostPath"}).isEmpty();
    });
    kept.set("volumes", Value(std::move(volumes), spec["volumes"].origin()).ifSet());
    return {std::move(kept), spec.origin()};
}

/// The bytes of one item of a list.
struct DumpItem {
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// The members of the top object's "items".
std::vector<DumpItem> jsonItemsIn(const QByteArray &text)
{
    std::vector<DumpItem> items;
    QByteArrayView key;
    int depth = 0;
    qsizetype begin = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char each = text[at];
        if (each == '"') {
            const qsizetype start = at + 1;
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
            if (depth == 1 && at < text.size())
                key = QByteArrayView(text).sliced(start, at - start);
        } else if (each == '{' || each == '[') {
            begin = ++depth == 3 ? at : begin;
        } else if ((each == '}' || each == ']') && depth-- == 3 && key == "items") {
            items.push_back({begin, at + 1});
        }
    }
    return items;
}

/// The entries under each `items:` at the start of a line, with their dashes.
std::vector<DumpItem> yamlItemsIn(const QByteArray &text)
{
    std::vector<DumpItem> items;
    bool isInList = false;
    qsizetype dashColumn = -1;
    for (qsizetype begin = 0, end = 0; begin < text.size(); begin = end) {
        const qsizetype lineFeed = text.indexOf('\n', begin);
        end = lineFeed < 0 ? text.size() : lineFeed + 1;
        const QByteArrayView line = QByteArrayView(text).sliced(begin, end - begin);
        const QByteArrayView content = line.trimmed();
        if (content.isEmpty() || content.startsWith('#'))
            continue;
        const qsizetype column = content.data() - line.data();
        if (isInList && content.startsWith("- ") && (dashColumn < 0 || column == dashColumn)) {
            dashColumn = column;
            items.push_back({begin, end});
        } else if (dashColumn >= 0 && column > dashColumn) {
            items.back().end = end;
        } else {
            isInList = column == 0 && content == "items:";
            dashColumn = -1;
        }
    }
    return items;
}

/// An item's lines count from its own start, and its JSON has none.
Origin originInDump(const Origin &origin, int linesBefore)
{
    const int line = linesBefore + std::max(origin.span.line, 1);
    const int column = std::max(origin.span.column, 1);
    return {origin.source, {line, column, line, column, 0, 0}, {}};
}

Value placedInDump(const Value &value, int linesBefore)
{
    const Origin origin = originInDump(value.origin(), linesBefore);
    if (!value.isCollection())
        return value.withOrigin(origin);
    Map members;
    for (const auto &[key, member] : value.map())
        members.set(key, placedInDump(member, linesBefore));
    List items;
    for (const Value &item : value.list())
        items.push_back(placedInDump(item, linesBefore));
    return value.isMap() ? Value(std::move(members), origin) : Value(std::move(items), origin);
}

Result<Value> parseDumpItem(const QByteArray &text, bool isJson, const SourcePtr &source)
{
    if (text.size() > limits::fileBytes)
        return failure(limits::tooLarge({source, {}, {}}));
    if (isJson)
        return parseJson(text, source);
    return parseDocument(text, source).map([](const Value &entries) { return entries.item(0); });
}

Result<List> parseItemByItem(const QByteArray &text, const SourcePtr &source)
{
    const bool isJson = QByteArrayView(text).trimmed().startsWith('{');
    List documents;
    // The text with an empty list in each item's stead, so that a fault outside the items is found, on its line.
    QByteArray frame;
    qsizetype done = 0;
    int linesBefore = 0;
    for (const auto &[begin, end] : isJson ? jsonItemsIn(text) : yamlItemsIn(text)) {
        const QByteArray between = text.mid(done, begin - done);
        const QByteArray written = text.mid(begin, end - begin);
        linesBefore += static_cast<int>(between.count('\n'));
        Result<Value> item = parseDumpItem(written, isJson, source);
        if (!item) {
            item.error().origin = originInDump(item.error().origin, linesBefore);
            return failure(item.error());
        }
        documents.push_back(placedInDump(schedulingPart(*item), linesBefore));
        const qsizetype lines = written.count('\n');
        frame += between + (isJson ? "[]" : written.left(written.indexOf('-')) + "- []") + QByteArray(lines, '\n');
        linesBefore += static_cast<int>(lines);
        done = end;
    }
    return parseDocuments(frame + text.mid(done), source).map([&](const List &others) {
        documents.insert(documents.end(), others.begin(), others.end());
        return std::move(documents);
    });
}

} // namespace

Value schedulingPart(const Value &manifest)
{
    const bool isPod = manifest["kind"] == "Pod";
    if (!isPod && manifest["kind"] != "Node")
        return manifest;
    const Value &status = manifest["status"];
    Map metadata =
        membersNamed(manifest["metadata"], {"name", "generateName", "namespace", "labels", "deletionTimestamp"});
    metadata.set("annotations", evictionAnnotationsOf(manifest));
    metadata.set("ownerReferences", itemsCutTo(manifest["metadata"]["ownerReferences"], {"kind", "name"}));
    return {Map{{"kind", manifest["kind"]},
                {"metadata", metadata},
                {"spec", isPod ? podSpecPart(manifest["spec"]) : manifest["spec"]},
                {"status", membersNamed(status, {"phase", "allocatable", "capacity"})}},
            manifest.origin()};
}

Result<List> readNodesDump(const QString &path)
{
    const Result<DecodedText> text = readBytesUpTo(limits::clusterDumpBytes, path).map(decodeText);
    if (!text)
        return failure(text.error());
    const SourcePtr source = makeSource(Source::Kind::File, path);
    if (text->utf8.size() <= smallDumpBytes) {
        Result<List> documents = parseDocuments(text->utf8, source);
        // Terraform's language may also pass for one long text.
        const bool isUnread = !documents || (documents->size() == 1 && documents->front().isString());
        const std::optional<Error> other = isUnread ? otherKindOfText(text->utf8, source) : std::nullopt;
        return other ? failure(*other) : documents;
    }
    Result<List> documents = parseItemByItem(text->utf8, source);
    // kubectl writes no aliases and no comments, but a file within the usual limit may have them.
    if (!documents && text->utf8.size() <= limits::fileBytes)
        return parseDocuments(text->utf8, source);
    return documents;
}

} // namespace pw
