#include "project/replies/Replies.h"

#include "chart/objects/Routes.h"

namespace pw {
namespace {

void addPlace(Map &map, const Origin &origin)
{
    const Span span = origin.isFile() ? origin.span : Span();
    const auto position = [&](int number) { return span.isValid() ? Value(number) : Value::null(); };
    map.set("file", Value::textOrNull(origin.file()));
    map.set("line", position(span.line));
    map.set("column", position(span.column));
    map.set("endLine", position(span.endLine));
    map.set("endColumn", position(span.endColumn));
}

Value causeReply(const Cause &cause)
{
    Map map{{"source", cause.origin.isFile() ? "file" : cause.origin.isUsers() ? "set" : "chart-default"}};
    addPlace(map, cause.origin);
    map.set("path", Value::textOrNull(cause.path.text()));
    return map;
}

Value routesReply(const Value &object)
{
    List routes;
    for (const Route &route : routesOf(object)) {
        List targets;
        for (const Route::Target &target : route.targets)
            targets.emplace_back(Map{{"service", target.service}, {"port", target.port}, {"percent", target.percent}});
        routes.emplace_back(Map{{"host", Value::textOrNull(route.host)}, {"path", route.path}, {"targets", targets}});
    }
    return routes.empty() ? Value() : Value(routes);
}

} // namespace

Value findingsReply(const Findings &findings)
{
    List list;
    for (const Finding &finding : findings) {
        Map map{{"rule", finding.rule}, {"severity", severityName(finding.severity)}, {"message", finding.message}};
        addPlace(map, finding.origin);
        map.set("path", Value::textOrNull(finding.path.text()));
        map.set("environment", Value::textOrNull(finding.environment));
        map.set("fixable", finding.hasCertainFix());
        map.set("suggestion", Value::textOrNull(finding.fix && finding.fix->isGuess ? finding.fix->title : QString()));
        list.emplace_back(map);
    }
    return list;
}

QString presenceName(Step::Presence presence)
{
    switch (presence) {
    case Step::Presence::NotLive:
        return {};
    case Step::Presence::Shown:
        return "shown";
    case Step::Presence::Missing:
        return "missing";
    case Step::Presence::Overridden:
        return "overridden";
    case Step::Presence::Unknown:
        return "unknown";
    }
    Q_UNREACHABLE();
}

Map previewReply(const Preview &preview, const Redactor &redactor)
{
    List steps;
    for (const Step &step : preview.steps) {
        steps.emplace_back(Map{{"patch", step.patch < 0 ? Value::null() : Value(step.patch)},
                               {"op", Value::textOrNull(step.operation["op"].display())},
                               {"path", step.operation["path"].isString() ? step.operation["path"] : Value::null()},
                               {"origin", causeReply(step.cause)},
                               {"status", statusName(step.status)},
                               {"live", Value(presenceName(step.presence)).ifSet()},
                               {"reason", Value::textOrNull(redactor.masked(step.reason))}});
    }
    const Value object = redactor.masked(preview.object);
    return {{"object", object},
            {"base", redactor.masked(preview.base)},
            {"steps", steps},
            {"notes", Value::listOf(preview.notes)},
            {"routes", routesReply(object)}};
}

Value errorReply(const Error &error)
{
    Map map{{"code", error.code}, {"message", Error{{}, error.message, {}, error.origin}.text()}, {"hint", error.hint}};
    addPlace(map, error.origin);
    return map;
}

Map chartReply(const Analysis &analysis)
{
    return {{"chartVersion", analysis.values().chart.text()}, {"source", analysis.isExact() ? "helm" : "built-in"}};
}

QString findingText(const Finding &finding)
{
    return finding.environment.isEmpty() ? finding.message : u'(' + finding.environment + ") " + finding.message;
}

QString findingLine(const Finding &finding)
{
    const Origin &origin = finding.origin;
    QString place = origin.isUsers() ? origin.text() : QString();
    if (origin.isFile() && origin.span.isValid())
        place += u':' + QString::number(origin.span.column);
    return (place.isEmpty() ? place : place + ": ") + severityName(finding.severity) + ": " + findingText(finding)
           + " [" + finding.rule + u']';
}

QString causeText(const Cause &cause)
{
    const QString place = cause.origin.text();
    if (place.isEmpty() || cause.path.isEmpty())
        return place + cause.path.text();
    return place + " (" + cause.path.text() + u')';
}

QString statusName(Step::Status status)
{
    static const QStringList names{"applied", "skipped", "failed"};
    return names[static_cast<int>(status)];
}

Map withPriceSource(Map reply, const Prices &prices)
{
    reply.set("region", Value::textOrNull(prices.region()));
    reply.set("pricesAsOf", Value::textOrNull(prices.asOf()));
    return reply;
}

} // namespace pw
