#include "yaml/Carrier.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "yaml/WholeYaml.h"

namespace pw {
namespace {

struct CarrierCandidate {
    Carrier carrier;
    /// Empty where the manifest does not name it, as in a Kustomize patch.
    QString chart;
};

bool isOfKind(const Value &document, const char *group, const char *kind)
{
    return document["kind"].string() == QLatin1String(kind)
           && document["apiVersion"].string().startsWith(QLatin1String(group));
}

/// Its places belong to no layer, so that no fix edits the values to mend what stands elsewhere.
Origin outsideValues(Origin origin)
{
    origin.source = origin.source ? makeSource(origin.source->kind, origin.source->name) : nullptr;
    return origin;
}

void followValuesFrom(Carrier &carrier, const Value &reference, const List &documents)
{
    const auto named = std::ranges::find_if(documents, [&](const Value &each) {
        return each["kind"] == reference["kind"] && each["metadata"]["name"] == reference["name"];
    });
    const QString key = reference["valuesKey"].isSet() ? reference["valuesKey"].display() : "values.yaml";
    // A Secret's data is left alone: in git it is encrypted.
    const Value text = named != documents.end() && reference["kind"] == "ConfigMap" ? (*named)["data"][key] : Value();
    const Path target = parsePath(reference["targetPath"].string()).value_or(Path());
    const Value values = loadYaml(text.string().toUtf8(), {}).value_or(Value());
    if (text.isString() && !target.isEmpty())
        carrier.parameters.push_back({target, setFlagScalar(text.string(), outsideValues(text.origin()))});
    else if (values.isMap())
        carrier.below = merged(carrier.below, placedAt(values, outsideValues(text.origin())));
    else
        carrier.unread.push_back(
            {reference["kind"].display() + u'/' + reference["name"].display(), reference.origin(), target});
}

CarrierCandidate fromHelmRelease(const Value &release, const List &documents)
{
    const Value &spec = release["spec"];
    const Value &chart = spec["chart"]["spec"];
    Carrier carrier{.path = {"spec", "values"}, .chartVersion = chart["version"], .below = Map()};
    for (const Value &each : documents) {
        if (each["kind"] == spec["chartRef"]["kind"] && each["metadata"]["name"] == spec["chartRef"]["name"])
            carrier.chartVersion =
                each["spec"]["ref"]["tag"].isSet() ? each["spec"]["ref"]["tag"] : each["spec"]["version"];
    }
    for (const Value &reference : spec["valuesFrom"].list())
        followValuesFrom(carrier, reference, documents);
    for (const Value &file : chart["valuesFiles"].list())
        carrier.unread.push_back({file.display(), file.origin(), {}});
    return {carrier, chart["chart"].display()};
}

CarrierCandidate fromArgoSource(const Value &source, const Path &place)
{
    const Value &helm = source["helm"];
    const bool isText = helm["valuesObject"].isNil() && helm["values"].isString();
    // For a chart in git, the revision is a branch or a commit.
    Carrier carrier{.path = place / "helm" / (isText ? "values" : "valuesObject"),
                    .isText = isText,
                    .chartVersion = source["chart"].isSet() ? source["targetRevision"] : Value(),
                    .below = Map(),
                    .ignored = isText ? Value() : helm["values"].ifSet()};
    for (const Value &parameter : helm["parameters"].list()) {
        const Origin origin = outsideValues(parameter["value"].origin());
        const QString text = parameter["value"].display();
        if (const Result<Path> path = parsePath(parameter["name"].display()))
            carrier.parameters.push_back(
                {*path, parameter["forceString"].toBool() ? Value(text, origin) : setFlagScalar(text, origin)});
    }
    for (const Value &file : helm["valueFiles"].list())
        carrier.unread.push_back({file.display(), file.origin(), {}});
    for (const Value &each : helm["fileParameters"].list())
        carrier.unread.push_back(
            {each["path"].display(), each.origin(), parsePath(each["name"].display()).value_or(Path())});
    return {carrier, source[source["chart"].isSet() ? "chart" : "path"].display()};
}

std::vector<CarrierCandidate> candidatesIn(const Value &document, const List &documents)
{
    if (isOfKind(document, "helm.toolkit.fluxcd.io/", "HelmRelease"))
        return {fromHelmRelease(document, documents)};
    if (!isOfKind(document, "argoproj.io/", "Application"))
        return {};
    const Value &sources = document["spec"]["sources"];
    if (!sources.isSet())
        return {fromArgoSource(document["spec"]["source"], {"spec", "source"})};
    std::vector<CarrierCandidate> candidates;
    for (int index = 0; index < sources.size(); ++index) {
        if (sources.item(index)["chart"].isSet() || sources.item(index)["helm"].isMap())
            candidates.push_back(fromArgoSource(sources.item(index), {"spec", "sources", index}));
    }
    return candidates;
}

} // namespace

bool isOperatorRelease(const QString &chart, const QString &release, const Value &values)
{
    const QString name = chart.section(u'/', -1, -1, QString::SectionSkipEmpty);
    const bool hasId = values.isString() ? values.string().contains("cloudDeploymentId")
                                         : !values["global"]["cloudDeploymentId"].isAbsent()
                                               || !values["cloudDeploymentId"].isAbsent();
    // A variable or a folder such as ./chart says nothing of what is in it.
    const bool isTelling = !name.isEmpty() && !chart.contains(u'$') && !chart.startsWith(u'.');
    return hasId || name.contains("anyscale", Qt::CaseInsensitive)
           || (!isTelling && release.contains("anyscale", Qt::CaseInsensitive));
}

Result<std::optional<Carrier>> Carrier::among(const List &documents)
{
    std::vector<CarrierCandidate> all;
    std::vector<Carrier> operators;
    QStringList charts;
    for (int index = 0; index < std::ssize(documents); ++index) {
        const Value &document = documents[static_cast<size_t>(index)];
        for (CarrierCandidate &candidate : candidatesIn(document, documents)) {
            candidate.carrier.document = index;
            all.push_back(candidate);
            charts << (candidate.chart.isEmpty() ? document["metadata"]["name"].display() : candidate.chart);
            if (isOperatorRelease(candidate.chart, document["metadata"]["name"].display(),
                                  document.at(candidate.carrier.path)))
                operators.push_back(candidate.carrier);
        }
    }
    if (all.empty())
        return std::nullopt;
    if (operators.size() == 1 || (all.size() == 1 && all.front().chart.isEmpty()))
        return operators.empty() ? all.front().carrier : operators.front();
    const auto placeOf = [&](const Carrier &carrier) {
        return documents[static_cast<size_t>(carrier.document)]["kind"].origin();
    };
    if (operators.empty())
        return failure("other-kind",
                       Tr::tr("This file installs %1, and not the Anyscale operator.").arg(charts.join(", ")),
                       Tr::tr("Open the one that installs the chart anyscale-operator."), placeOf(all.front().carrier));
    return failure("other-kind", Tr::tr("This file installs the Anyscale operator more than once."),
                   Tr::tr("Give each release a file of its own."), placeOf(operators[1]));
}

} // namespace pw
