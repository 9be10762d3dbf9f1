// The first byte of an input chooses the parser; the rest is its text. Beyond not crashing, what was read
// must read the same again once it is written out.

#include "base/Quantity.h"
#include "base/Shell.h"
#include "base/Tree.h"
#include "chart/analysis/Analysis.h"
#include "chart/patches/JsonPatch.h"
#include "chart/patches/Pointer.h"
#include "chart/patches/Template.h"
#include "chart/schema/Completion.h"
#include "checks/Checks.h"
#include "project/convert/FlatSettings.h"
#include "project/convert/Import.h"
#include "yaml/DataFile.h"
#include "yaml/YamlEdit.h"

#include <array>

namespace pw {
namespace {

void require(bool holds)
{
    if (!holds)
        std::abort();
}

void fuzzSelector(const QByteArray &bytes)
{
    if (const Result<Selector> selector = Selector::parse(QString::fromUtf8(bytes)))
        require(Selector::parse(selector->text()).value().terms == selector->terms);
}

void fuzzPointer(const QByteArray &bytes)
{
    const QString pointer = QString::fromUtf8(bytes);
    require(pointerSegments(pointerFrom(pointerSegments(pointer))) == pointerSegments(pointer));
    const Value document = Map{{"a", List{1, Map{{"b", Value::null()}}}}, {"", "text"}};
    for (const QString &op : patchOperationNames()) {
        const Result<Value> patched =
            applyOperation(document, Map{{"op", op}, {"path", pointer}, {"from", "/a/1"}, {"value", 1}});
        require(patched ? !patched->isAbsent() : !patched.error().message.isEmpty());
    }
}

void fuzzQuantity(const QByteArray &bytes)
{
    if (const Result<Quantity> amount = Quantity::parse(QString::fromUtf8(bytes)))
        require(Quantity::parse(amount->countText()).value() == *amount
                && Quantity::parse(amount->bytesText()).value() == *amount);
}

void fuzzSetFlag(const QByteArray &bytes)
{
    using enum SetFlag::Kind;
    for (const SetFlag::Kind kind : {Json, Typed, String, Literal}) {
        const Values values = Values::read({{}, {{kind, QString::fromUtf8(bytes)}}, ChartVersion()});
        if (values.errors.empty() && !bytes.contains("000"))
            require(Values::read({{}, setFlagsFor(values.user), ChartVersion()}).user == values.user);
    }
}

void fuzzTemplate(const QByteArray &bytes)
{
    const QString text = QString::fromUtf8(bytes);
    require(expandTemplate(text, Map()).size() <= text.size());
}

void fuzzSplice(const QByteArray &bytes)
{
    const Result<YamlFilePtr> file = parseYaml(bytes.mid(2), {});
    if (bytes.size() < 2 || !file)
        return;
    std::vector<Path> paths;
    walk((*file)->value, [&](const Path &path, const Value &) {
        paths.push_back(path.isEmpty() ? Path{"new"} : path);
        return true;
    });
    const Path &path = paths[static_cast<unsigned char>(bytes[0]) % paths.size()];
    const bool isItem = path.last().isIndex();
    const std::array edits{Edit::remove(path),
                           Edit::set(path, "two\nlines\n"),
                           Edit::set(path, Map{{"k", List{1}}}),
                           Edit::set(path / "k", "yes"),
                           isItem ? Edit::insert(path, 1) : Edit::rename(path, "renamed"),
                           isItem ? Edit::move(path, 0) : Edit::relocate(path, {"to", "here"})};
    const Edit &edit = edits.at(static_cast<unsigned char>(bytes[1]) % edits.size());
    // An edit may be refused, but never come out wrong.
    if (const Result<EditedYaml> edited = applyEdits(*file, {edit}))
        require(parseYaml(edited->file->text, {}).value()->value == edit.appliedTo((*file)->value));
}

void fuzzValues(const QByteArray &bytes)
{
    const QByteArray base =
        "workloads: {instanceTypes: {enableDefaults: false, additional: {a: {resources: {CPU: 1}}}}}";
    const Analysis analysis(ValuesInput{.layers = {{"base", {base}, {}}, {"fuzz", decodeText(bytes), {}}}});
    for (const Finding &finding : runChecks(analysis))
        require(!finding.message.isEmpty());
    require(analysis.redactor().maskedYaml(bytes).isEmpty() == bytes.isEmpty() || bytes.startsWith("\xEF\xBB\xBF"));
    require(completionsAfter(bytes, Map()).candidates.isEmpty());
}

void fuzzImport(const QByteArray &bytes)
{
    if (const Result<Imported> imported = importValues(bytes, "fuzz"))
        require(parseYaml(imported->text, {}).has_value() || bytes.size() > 200);
    const QString word = QString::fromUtf8(bytes);
    require(shellCommands("echo " + shellQuoted(word)).value() == QList<QStringList>{{"echo", word}});
    const Result<List> documents = parseDocuments(bytes, {});
    require(documents || !documents.error().message.isEmpty());
}

} // namespace
} // namespace pw

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    using namespace pw;
    static constexpr std::array targets{fuzzSelector, fuzzPointer, fuzzQuantity, fuzzSetFlag,
                                        fuzzTemplate, fuzzSplice,  fuzzValues,   fuzzImport};
    if (size > 0)
        targets.at(data[0] % targets.size())(
            QByteArray(reinterpret_cast<const char *>(data) + 1, static_cast<qsizetype>(size) - 1));
    return 0;
}
