#include "base/Tr.h"
#include "checks/Checks.h"
#include "yaml/Splicer.h"

#include "chart/values/KeyCatalogue.h"
#include "scheduling/WorkloadSpec.h"
#include <QRegularExpression>

namespace pw {
namespace {

DecodedText withoutTabs(const DecodedText &text)
{
    static const QRegularExpression indentation(R"(^[ \t]*\t)", QRegularExpression::MultilineOption);
    Splices splices;
    for (const QRegularExpressionMatch &match : indentation.globalMatch(QString::fromLatin1(text.utf8)))
        splices.push_back({static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedEnd()),
                           match.captured().replace("\t", "  ").toLatin1()});
    return {spliced(text.utf8, splices), text.encoding};
}

/// Characters from web pages and word processors where they break YAML, each with its plain form.
/// Comments and quoted text may hold anything.
Splices pastedCharacters(const QByteArray &utf8)
{
    if (std::ranges::none_of(utf8, [](char c) { return static_cast<unsigned char>(c) >= 0x80; }))
        return {};
    // Matched as Latin-1, so that offsets are bytes. The first alternatives are the parts to pass over.
    static const QRegularExpression pattern(
        R"re((?<![^\s])#.*|(?<![^\s\[{,:])"(?:[^"\\\n]|\\.)*"|(?<![^\s\[{,:])'[^'\n]*'|)re"
        R"((\xC2\xA0|\xE2\x80\xAF|\xE2\x80[\x80-\x8A])|(\xE2\x80\x8B|\xE2\x81\xA0|\xEF\xBB\xBF)|)"
        R"((?:^ *|(?<=[:\-,] |[\[{]))(\xE2\x80[\x9C\x9D\x98\x99])(.*?)(\xE2\x80[\x9C\x9D\x98\x99]))"
        R"((?=\s*(?:$|[:,\]}#]))|^ *(\xE2\x80[\x93\x94])(?= ))",
        QRegularExpression::MultilineOption);
    Splices splices;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(QString::fromLatin1(utf8))) {
        const auto replace = [&](int group, const char *plain) {
            if (match.capturedStart(group) >= 0)
                splices.push_back(
                    {static_cast<int>(match.capturedStart(group)), static_cast<int>(match.capturedEnd(group)), plain});
        };
        const char *quote =
            match.captured(3).endsWith(QChar(0x98)) || match.captured(3).endsWith(QChar(0x99)) ? "'" : "\"";
        replace(1, " ");
        replace(2, "");
        replace(3, quote);
        replace(5, quote);
        replace(6, "-");
    }
    if (const Result<YamlFilePtr> file = parseYaml(utf8, {}, YamlFile::Dialect::Manifests)) {
        for (const SyntaxNode &node : (*file)->syntax.nodes) {
            if (node.style == SyntaxNode::Style::BlockScalar)
                std::erase_if(splices,
                              [&](const Splice &each) { return each.begin >= node.begin && each.begin < node.end; });
        }
    }
    return splices;
}

DecodedText withoutPastedCharacters(DecodedText text)
{
    // Twice: a quote is only seen as one once the space before it is plain.
    for (int pass = 0; pass < 2; ++pass)
        text.utf8 = spliced(text.utf8, pastedCharacters(text.utf8));
    return text;
}

QString pastedCharacterMessage(const QByteArray &plain)
{
    if (plain == " ")
        return Tr::tr("This is a non-breaking space, which YAML reads as part of the text. Replace it with an "
                      "ordinary space.");
    if (plain.isEmpty())
        return Tr::tr("An invisible zero-width character stands here, and becomes part of the text. Delete it.");
    if (plain == "-")
        return Tr::tr("This long dash does not start a list item. Replace it with a hyphen.");
    return Tr::tr(
        "Curly quotes do not quote in YAML; they become part of the text. Replace them with straight quotes.");
}

bool reportPastedCharacters(Report &report, int index)
{
    const ValuesSource &layer = report.values.layers[static_cast<size_t>(index)];
    const Splices splices = pastedCharacters(layer.text.utf8);
    if (splices.empty() || (!layer.yaml && !parseYaml(withoutPastedCharacters(layer.text).utf8, {})))
        return false;
    const LineIndex lines(layer.text.utf8);
    const SourcePtr source = layer.yaml ? layer.yaml->source : makeSource(Source::Kind::File, layer.name);
    constexpr int mostLines = 20;
    for (int lastLine = 0, count = 0; const Splice &splice : splices) {
        const Span span = lines.span(splice.begin, splice.end);
        if (std::exchange(lastLine, span.line) != span.line && count++ < mostLines) {
            report.error("pasted-character", {}, pastedCharacterMessage(splice.text))
                .at({source, span, {}})
                .fixText(Tr::tr("Replace pasted characters in this file"), index, withoutPastedCharacters);
        }
    }
    return true;
}

} // namespace

void checkReading(Report &report)
{
    const std::vector<ValuesSource> &layers = report.values.layers;
    QStringList explained;
    for (int index = 0; index < std::ssize(layers); ++index) {
        if (reportPastedCharacters(report, index))
            explained << layers[static_cast<size_t>(index)].name;
    }
    for (const ValuesSource &layer : layers) {
        const auto isCharts = [&](const QString &key) { return report.values.catalogue().knows({key}); };
        if (const Value root = layer.yaml ? layer.yaml->value : Value();
            WorkloadSpec::isWorkload(root) && std::ranges::none_of(root.map().keys(), isCharts))
            report
                .error(
                    "workload-as-values", {},
                    Tr::tr("This is an Anyscale workload, not values for the chart. Check it with --workload, or add "
                           "it on the Workloads page."))
                .at(root.origin());
    }
    for (const Error &error : report.values.errors) {
        if (explained.contains(error.origin.file()))
            continue;
        Report::Entry entry = report.error(qPrintable(error.code), {}, error.sentence()).at(error.origin);
        const auto layer = std::ranges::find(layers, error.origin.file(), &ValuesSource::name);
        if (layer != layers.end() && error.code == u"yaml-syntax" && layer->text.utf8.contains('\t')
            && parseYaml(withoutTabs(layer->text).utf8, {}))
            entry.fixText(Tr::tr("Indent with two spaces for each tab"), static_cast<int>(layer - layers.begin()),
                          withoutTabs);
    }
}

} // namespace pw
