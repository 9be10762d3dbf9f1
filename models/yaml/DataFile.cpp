#include "yaml/DataFile.h"

#include "base/Json.h"
#include "base/Limits.h"
#include "base/Tr.h"
#include "yaml/YamlFile.h"

namespace pw {
namespace {

Result<List> yamlDocuments(const QByteArray &utf8, const SourcePtr &source)
{
    return parseYaml(utf8, source, YamlFile::Dialect::Manifests).map([](const YamlFilePtr &file) {
        List documents = file->documents;
        std::erase_if(documents, [](const Value &document) { return document.isNull(); });
        return documents;
    });
}

/// JSON quotes its keys. `{kind: Pod}` is YAML, and its mistakes are to be explained as YAML's.
bool looksLikeJson(const QByteArray &uncommented)
{
    const auto first = std::find_if(uncommented.begin(), uncommented.end(),
                                    [](char c) { return !QByteArrayView("[{ \t\r\n").contains(c); });
    const QByteArrayView opening(uncommented.begin(), first);
    const bool opens = opening.contains('{') || opening.contains('[');
    return opens && (first == uncommented.end() || std::isalpha(static_cast<unsigned char>(*first)) == 0);
}

} // namespace

QByteArray withoutJsonComments(QByteArray utf8)
{
    for (qsizetype at = 0; at < utf8.size(); ++at) {
        if (utf8[at] == '"') {
            for (++at; at < utf8.size() && utf8[at] != '"' && utf8[at] != '\n'; ++at)
                at += utf8[at] == '\\' ? 1 : 0;
            continue;
        }
        const char next = at + 1 < utf8.size() ? utf8[at + 1] : ' ';
        if (utf8[at] != '/' || (next != '/' && next != '*'))
            continue;
        const qsizetype close = utf8.indexOf(next == '/' ? "\n" : "*/", at + 2);
        if (close < 0 && next == '*')
            break;
        const qsizetype end = close < 0 ? utf8.size() : close + (next == '*' ? 2 : 0);
        std::replace_if(
            utf8.begin() + at, utf8.begin() + end, [](char c) { return c != '\n' && c != '\r'; }, ' ');
        at = end - 1;
    }
    return utf8;
}

Result<List> parseDocuments(const QByteArray &utf8, const SourcePtr &source)
{
    if (utf8.size() > limits::fileBytes)
        return failure(limits::tooLarge({source, {}, {}}));
    const QByteArray uncommented = withoutJsonComments(utf8);
    if (!looksLikeJson(uncommented))
        return yamlDocuments(utf8, source);
    const Result<Value> json = parseJson(uncommented, source);
    if (!json)
        return utf8.contains("\n---") ? yamlDocuments(utf8, source) : failure(json.error());
    // JSON is nearly always YAML too, and the YAML reader knows where each value stands.
    const Result<List> placed = yamlDocuments(QByteArray(uncommented).replace('\t', ' '), source);
    return placed && *placed == List{*json} ? placed : List{*json};
}

Result<Value> parseDocument(const QByteArray &utf8, const SourcePtr &source)
{
    return parseDocuments(utf8, source).and_then([&](const List &documents) -> Result<Value> {
        if (documents.size() == 1)
            return documents.front();
        if (documents.empty())
            return failure("empty-file", Tr::tr("The file is empty."), {}, {source, {}, {}});
        return failure("several-documents", Tr::tr("The file holds several documents, but one is needed."),
                       Tr::tr("Split it at the --- lines."), documents[1].origin());
    });
}

} // namespace pw
