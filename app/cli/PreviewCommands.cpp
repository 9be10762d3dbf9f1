#include "base/Tr.h"
#include "chart/analysis/PodFacts.h"
#include "chart/objects/Routes.h"
#include "chart/patches/Effects.h"
#include "chart/patches/LivePatching.h"
#include "cli/Inputs.h"
#include "cli/WorkloadOptions.h"
#include "project/Files.h"
#include "project/replies/Replies.h"
#include "scheduling/GroupPods.h"
#include "yaml/YamlWriter.h"

namespace pw::cli {
namespace {

/// The account follows the object as comments, so that the whole output is still its YAML.
QString previewText(const Preview &preview, const Redactor &redactor, bool listsSkipped)
{
    QStringList lines;
    int hidden = 0;
    for (const Step &step : preview.steps) {
        if (step.status == Step::Status::Skipped && !listsSkipped) {
            ++hidden;
            continue;
        }
        lines << QStringLiteral("%1  %2 %3  <- %4")
                     .arg(step.presence == Step::Presence::NotLive ? statusName(step.status)
                                                                   : presenceName(step.presence),
                          step.operation["op"].display(), step.operation["path"].display(), causeText(step.cause));
        if (!step.reason.isEmpty())
            lines << "         " + step.reason;
    }
    if (hidden > 0)
        lines << Tr::tr("Skipped operations: %1. --skipped says why.").arg(hidden);
    for (const Route &route : routesOf(preview.object)) {
        for (const Route::Target &target : route.targets) {
            lines << QStringLiteral("%1 %2 -> %3:%4 %5%")
                         .arg(route.host.isEmpty() ? "*" : route.host, route.path, target.service, target.port,
                              QString::number(target.percent, 'g', 4));
        }
    }
    QString text = toYaml(redactor.masked(preview.object));
    for (const QString &line : lines + preview.notes)
        text += "# " + redactor.masked(line).replace(u'\n', u' ').replace(u'\r', u' ') + u'\n';
    return text;
}

Value effectsReply(const Preview &preview, const Redactor &redactor)
{
    List effects;
    for (const Effect &effect : effectsOf(preview, redactor)) {
        effects.emplace_back(Map{{"text", effect.text},
                                 {"steps", List(effect.steps.begin(), effect.steps.end())},
                                 {"live", Value(presenceName(presenceOf(preview, effect.steps))).ifSet()}});
    }
    return effects;
}

QString factsText(const PodFacts &facts)
{
    QString text = "# " + facts.verdict.simplified() + u'\n';
    const auto orNone = [](const QString &side) { return side.isEmpty() ? Tr::tr("none") : side; };
    for (const BaseDifference &each : facts.differences) {
        text += "#   "
                + Tr::tr("%1: the model has %2; the pod has %3")
                      .arg(each.subject, orNone(each.modelled), orNone(each.real))
                      .simplified()
                + u'\n';
    }
    return text;
}

Value factsReply(const PodFacts &facts)
{
    List differences;
    for (const BaseDifference &each : facts.differences) {
        differences.emplace_back(Map{{"subject", each.subject},
                                     {"model", Value::textOrNull(each.modelled)},
                                     {"pod", Value::textOrNull(each.real)}});
    }
    return Map{
        {"predates", facts.age == PodFacts::Age::Unclear ? Value::null() : Value(facts.age == PodFacts::Age::Predates)},
        {"verdict", facts.verdict},
        {"differences", differences},
        {"measuredPods", facts.measured ? facts.measured->toValue() : Value::null()}};
}

/// `livePod` is the preview's base, if that is a Ray pod that has been through the patches.
int show(const Invocation &call, const Analysis &analysis, const Result<Preview> &preview, const Value &livePod = {},
         const Value &workload = {})
{
    Map reply = chartReply(analysis);
    if (!preview)
        return call.console.fail(preview.error(), reply);
    const Redactor redactor = call.redactor(analysis).with(Redactor::of(workload));
    const std::optional<PodFacts> facts =
        livePod.isSet() ? std::optional(PodFacts::of(analysis, livePod, *preview, redactor)) : std::nullopt;
    if (call.console.wantsJson()) {
        reply.setAll(previewReply(*preview, redactor));
        reply.set("effects", effectsReply(*preview, redactor));
        reply.set("facts", facts ? factsReply(*facts) : Value());
    } else {
        Console::print(previewText(*preview, redactor, call.has("skipped")) + (facts ? factsText(*facts) : QString()));
    }
    if (const Step *failed = preview->failedStep())
        return call.console.fail({"patch-failed", redactor.masked(failed->reason), {}, failed->cause.origin}, reply);
    if (call.console.wantsJson())
        Console::printJson(reply);
    return Done;
}

int previewScenario(const Invocation &call, const Result<Scenario> &scenario)
{
    if (!scenario)
        return call.console.fail(scenario.error());
    return withAnalysis(call, [&](const Environment &, const Analysis &analysis) {
        for (const Error &obstacle : analysis.obstacles())
            Console::note(Tr::tr("warning: %1").arg(obstacle.text()));
        if (!call.console.wantsJson())
            Console::print("# " + Tr::tr("The object before patching is a model: the operator is closed source.")
                           + u'\n');
        return show(call, analysis, analysis.preview(*scenario));
    });
}

Result<Scenario> podScenario(const Invocation &call)
{
    const Result<int> market = call.choice("market", marketNames(), 0);
    const Result<int> role = call.choice("role", roleNames(), 0);
    if (!market || !role)
        return failure(market ? role.error() : market.error());
    if (!call.has("instance-type"))
        return failure(
            usageError(Tr::tr("--instance-type is needed."), Tr::tr("podwright-cli render lists the types.")));
    const Result<Value> overlay = call.has("advanced-config") ? readDocument(call.value("advanced-config")) : Value();
    if (overlay && WorkloadSpec::isWorkload(*overlay))
        return failure("advanced-config", Tr::tr("This is a whole workload, not an advanced configuration."),
                       Tr::tr("Give it with --workload, and choose its pod with --group."), overlay->origin());
    return overlay.map([&](const Value &advancedConfig) {
        return Scenario{.instanceType = call.value("instance-type"),
                        .market = static_cast<Market>(*market),
                        .role = static_cast<Scenario::Role>(*role),
                        .zone = call.value("zone"),
                        .advancedConfig = advancedConfig};
    });
}

Result<Preview> previewOfGroup(const Invocation &call, const Analysis &analysis, const ComputeConfig &config)
{
    const QString name = call.has("group") ? call.value("group") : "head";
    const NodeGroup *group = config.group(name);
    if (group == nullptr) {
        QStringList names;
        std::ranges::transform(config.groups, std::back_inserter(names), &NodeGroup::name);
        return failure(usageError(Tr::tr("The workload has no group “%1”.").arg(name),
                                  Tr::tr("Use one of: %1.").arg(names.join(", "))));
    }
    const QString zone = call.has("zone") ? call.value("zone") : config.written["zones"].item(0).display();
    return call.choice("market", marketNames(), group->markets == NodeGroup::Markets::OnDemand ? 0 : 1)
        .and_then([&](int market) {
            return previewGroup(analysis, config, *group, {static_cast<Market>(market), zone});
        })
        .map([&](Preview preview) {
            preview.notes << podAssumptions(config, *group);
            for (const Violation &violation : validate(preview.object, *SchemaType::named("Pod"), preview.base))
                preview.notes << Tr::tr("%1: %2").arg(violation.path.text(), violation.message);
            return preview;
        });
}

int previewPod(const Invocation &call)
{
    if (!call.has("workload") && !call.has("group"))
        return previewScenario(call, podScenario(call));
    if (!call.has("workload") || call.has("instance-type") || call.has("role") || call.has("advanced-config"))
        return call.console.fail(usageError(
            Tr::tr("--workload and --group take the place of --instance-type, --role and --advanced-config.")));
    const Result<WorkloadDocument> document = readLayer(call.value("workload")).and_then(acceptedWorkload);
    if (!document)
        return call.console.fail(document.error());
    if (document->spec.configs.empty())
        return call.console.fail(
            {"workload-file", document->findings.back().message, {}, document->findings.back().origin});
    return withAnalysis(call, [&](const Environment &environment, const Analysis &analysis) {
        if (!call.console.wantsJson())
            Console::print("# " + Tr::tr("The object before patching is a model: the operator is closed source.")
                           + u'\n');
        const ComputeConfig &config = document->spec.configs[entryFor(*document, environment)];
        return show(call, analysis, previewOfGroup(call, analysis, config), {}, document->spec.root);
    });
}

Result<Scenario> ingressScenario(const Invocation &call)
{
    Scenario scenario{.object = Scenario::Object::Ingress};
    if (call.has("canary-weight")) {
        bool isNumber = false;
        scenario.canaryWeight = call.value("canary-weight").toInt(&isNumber);
        if (!isNumber || scenario.canaryWeight < 0 || scenario.canaryWeight > 100)
            return failure(usageError(Tr::tr("--canary-weight needs a whole number from 0 to 100.")));
    }
    return call.choice("scenario", trafficNames(), -1).map([&](int traffic) {
        scenario.traffic = static_cast<Scenario::Traffic>(traffic);
        return scenario;
    });
}

int previewObject(const Invocation &call)
{
    const Result<Value> object = readDocument(call.operands.first());
    if (!object)
        return call.console.fail(object.error());
    if (!call.has("patch")) {
        return withAnalysis(call, [&](const Environment &, const Analysis &analysis) {
            if (call.has("unpatched") || !isPatchedAlready(*object))
                return show(call, analysis, analysis.engine().run({*object, *object, {}, {}}));
            const Scenario live = scenarioOfLive(*object);
            const bool isRayPod = live.object == Scenario::Object::Pod && !live.instanceType.isEmpty();
            return show(call, analysis, analysis.preview(live), isRayPod ? *object : Value());
        });
    }
    const Result<Value> patch = readDocument(call.value("patch"));
    if (!patch)
        return call.console.fail(patch.error());
    return show(call, Analysis({}), applyBarePatch(*object, *patch));
}

} // namespace

Commands previewCommands()
{
    const Options shared = inputOptions()
                           << Option("skipped", Tr::tr("Also list the skipped operations, with the reason."));
    const Options pod{
        {"instance-type", Tr::tr("The instance type's name."), "NAME"},
        {"workload", Tr::tr("A job, service, workspace or compute config."), "FILE"},
        {"group", Tr::tr("head (the default), or a worker group of the workload."), "NAME"},
        {"market", Tr::tr("on-demand (the default) or spot."), "MARKET"},
        {"role", Tr::tr("head (the default) or worker."), "ROLE"},
        {"zone", Tr::tr("The zone that the workload is pinned to."), "ZONE"},
        {"advanced-config", Tr::tr("A workload's advanced configuration: JSON, comments allowed, or YAML."), "FILE"}};
    const Options ingress{{"scenario", Tr::tr("One of: %1.").arg(trafficNames().join(", ")), "SCENARIO"},
                          {"canary-weight", Tr::tr("The canary's share in percent; 20 by default."), "N"}};
    const Options object{
        {"patch", Tr::tr("Apply this JSON Patch instead of the values' patches."), "FILE"},
        {"unpatched", Tr::tr("Apply every operation, even to an object from a cluster that shows it already.")}};
    const auto previewOf = [](Scenario::Object kind) {
        return [kind](const Invocation &call) { return previewScenario(call, Scenario{.object = kind}); };
    };
    return {{"preview pod", Tr::tr("Show a patched Ray pod."), {}, shared + pod, previewPod},
            {"preview ingress",
             Tr::tr("Show a patched Ingress."),
             {},
             shared + ingress,
             [](const Invocation &call) { return previewScenario(call, ingressScenario(call)); }},
            {"preview service", Tr::tr("Show the patched Service."), {}, shared, previewOf(Scenario::Object::Service)},
            {"preview route", Tr::tr("Show the patched HTTPRoute."), {}, shared, previewOf(Scenario::Object::Route)},
            {"preview object", Tr::tr("Patch any manifest."), "FILE", shared + object, previewObject}};
}

} // namespace pw::cli
