#include "checks/Rules.h"
#include "project/replies/Replies.h"

#include <QDir>
#include <QUrl>

namespace pw {
namespace {

Value sarifLocation(const Finding &finding)
{
    const Origin &origin = finding.origin;
    Map location;
    if (origin.isFile()) {
        const QString path = QDir::cleanPath(origin.file());
        const QByteArray uri =
            QDir::isAbsolutePath(path) ? QUrl::fromLocalFile(path).toEncoded() : QUrl::toPercentEncoding(path, "/");
        const Span &span = origin.span;
        const Value region = Map{{"startLine", span.line},
                                 {"startColumn", span.column},
                                 {"endLine", span.endLine},
                                 {"endColumn", span.endColumn}};
        location.set("physicalLocation", Map{{"artifactLocation", Map{{"uri", QString::fromLatin1(uri)}}},
                                             {"region", span.isValid() ? region : Value()}});
    }
    if (!finding.path.isEmpty())
        location.set("logicalLocations", List{Map{{"fullyQualifiedName", finding.path.text()}}});
    return location.isEmpty() ? List() : List{location};
}

} // namespace

Value sarifReply(const Findings &findings)
{
    QStringList ids;
    List rules;
    List results;
    for (const Finding &finding : findings) {
        if (!ids.contains(finding.rule)) {
            ids << finding.rule;
            const RuleInfo *info = RuleInfo::find(finding.rule);
            rules.emplace_back(
                Map{{"id", finding.rule},
                    {"shortDescription", Map{{"text", info != nullptr ? info->explanation : finding.rule}}}});
        }
        // In a SARIF message, single braces mark placeholders.
        const QString text = findingText(finding).replace("{", "{{").replace("}", "}}");
        results.emplace_back(
            Map{{"ruleId", finding.rule},
                {"ruleIndex", static_cast<int>(ids.indexOf(finding.rule))},
                {"level", finding.severity == Severity::Info ? "note" : severityName(finding.severity)},
                {"message", Map{{"text", text}}},
                {"locations", sarifLocation(finding)}});
    }
    const Value driver = Map{{"name", "Podwright"}, {"version", PODWRIGHT_VERSION}, {"rules", rules}};
    return Map{
        {"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
        {"version", "2.1.0"},
        {"runs",
         List{Map{{"tool", Map{{"driver", driver}}}, {"columnKind", "unicodeCodePoints"}, {"results", results}}}}};
}

} // namespace pw
