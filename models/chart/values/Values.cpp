#include "chart/values/Values.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/values/ChartRelease.h"
#include "chart/values/ExactChart.h"
#include "chart/values/KeyCatalogue.h"
#include "yaml/Carrier.h"
#include "yaml/OtherKinds.h"

#include <algorithm>

namespace pw {
namespace {

Value withLayer(const Value &below, const YamlFile &file)
{
    if (!file.carrier)
        return merged(below, file.value);
    Value values = merged(merged(below, file.carrier->below), file.value);
    for (const Assignment &parameter : file.carrier->parameters)
        values = assigned(values, parameter).value_or(values);
    return values;
}

/// The last version that a HelmRelease or an Application among the parsed layers names exactly.
std::optional<ChartVersion> carriedChart(const std::vector<ValuesSource> &layers)
{
    std::optional<ChartVersion> named;
    for (const ValuesSource &layer : layers) {
        if (const std::optional<ChartVersion> own =
                layer.yaml && layer.yaml->carrier ? chartVersionOf(*layer.yaml->carrier) : std::nullopt)
            named = own;
    }
    return named;
}

void readLayers(Values &values)
{
    for (ValuesSource &layer : values.layers) {
        Result<YamlFilePtr> parsed = layer.parsed();
        if (const std::optional<Error> other =
                parsed ? otherKindOfValue((*parsed)->value, (*parsed)->source) : std::nullopt)
            parsed = failure(*other);
        layer.yaml = parsed.value_or(nullptr);
        if (parsed)
            values.user = withLayer(values.user, *layer.yaml);
        else
            values.errors.push_back(parsed.error());
        if (parsed && layer.yaml->carrier)
            std::ranges::copy(layer.yaml->carrier->parameters, std::back_inserter(values.assignments));
    }
}

void readFlags(Values &values, std::vector<SetFlag> flags)
{
    std::ranges::stable_sort(flags, {}, &SetFlag::kind);
    for (const SetFlag &flag : flags) {
        const Result<std::vector<Assignment>> assignments = parseSetFlag(flag);
        if (!assignments) {
            values.errors.push_back(assignments.error());
            continue;
        }
        for (const Assignment &assignment : *assignments) {
            if (const Result<Value> changed = assigned(values.user, assignment)) {
                values.user = *changed;
                values.assignments.push_back(assignment);
            } else {
                values.errors.push_back(changed.error());
            }
        }
    }
}

/// What a layer says about the path: its value, or a parent's that replaces everything below.
const Value *statementOn(const Value &root, const Path &path)
{
    const Value *node = &root;
    for (const Segment &segment : path) {
        if (!node->isMap())
            break;
        node = &node->child(segment);
    }
    return node->isAbsent() ? nullptr : node;
}

/// A fork of the chart may count from zero, and still have every key.
QVersionNumber numberForKeys(const Values &values)
{
    return std::max(values.chart.number, values.chart.standIn().number);
}

} // namespace

Result<YamlFilePtr> ValuesSource::parsed() const
{
    if (yaml && yaml->text == text.utf8 && yaml->source->name == name)
        return yaml;
    const SourcePtr source = makeSource(Source::Kind::File, name);
    return parseYaml(text.utf8, source).map_error([&](const Error &error) {
        return error.code == u"yaml-syntax" ? otherKindOfText(text.utf8, source).value_or(error) : error;
    });
}

std::optional<ChartVersion> chartVersionOf(const Carrier &carrier)
{
    const QString text = carrier.chartVersion.display();
    const Result<ChartVersion> version = ChartVersion::parse(text);
    return version && matchesWhole(text, R"(v?\d+\.\d+\.\d+([-+][\w.-]+)?)") ? std::optional(*version) : std::nullopt;
}

std::optional<ChartVersion> ValuesInput::namedChart() const
{
    return chart ? chart : carriedChart(Values::read(*this).layers);
}

ValuesInput ValuesInput::ofText(const QString &name, const QByteArray &utf8, std::optional<ChartVersion> chart)
{
    return {.layers = {{.name = name, .text = {utf8}}}, .chart = std::move(chart)};
}

Values Values::read(const ValuesInput &input)
{
    Values values;
    values.layers = input.layers;
    values.user = Map();
    readLayers(values);
    readFlags(values, input.flags);
    const std::optional<ChartVersion> named = input.chart ? input.chart : carriedChart(values.layers);
    values.chart = named ? *named : ChartVersion::builtIn(isWhollyFlat(values.user) ? Layout::Flat : Layout::Nested);
    values.isForAksExtension = input.isForAksExtension;
    values.exactChart = input.exactChart;
    if (input.exactChart)
        values.chart = input.exactChart->version;
    values.layOver(values.defaults());
    return values;
}

void Values::layOver(const Value &chartsDefaults)
{
    effective = overDefaults(chartsDefaults, user);
    if (isForAksExtension && !effective.at(pathOf("global.cloudProvider")).isSet())
        effective = withValue(effective, pathOf("global.cloudProvider"), valuesSpelling(Provider::Azure));
    inForce = catalogue().withoutKeysAfter(numberForKeys(*this), effective);
}

const ChartRelease &Values::release() const
{
    return ChartRelease::nearest(chart.number);
}

bool Values::reads(const Path &path) const
{
    return catalogue().since(path) <= numberForKeys(*this);
}

const Value &Values::defaults() const
{
    return exactChart ? exactChart->defaults : builtInDefaults();
}

const Value &Values::builtInDefaults() const
{
    return layout() == Layout::Flat ? chartDefaults(Layout::Flat) : release().defaults();
}

const KeyCatalogue &Values::catalogue() const
{
    return exactChart ? *exactChart->catalogue : KeyCatalogue::of(layout());
}

bool Values::isRenderedExactly() const
{
    return exactChart && exactChart->renderedValues == user;
}

int Values::layerOf(const Origin &origin) const
{
    const auto found = std::ranges::find_if(
        layers, [&](const ValuesSource &layer) { return layer.yaml && layer.yaml->source == origin.source; });
    return found == layers.end() ? -1 : static_cast<int>(found - layers.begin());
}

Value Values::effectiveBelow(int layerCount) const
{
    Value folded = Map();
    for (auto layer = layers.begin(); layer != layers.begin() + layerCount; ++layer) {
        if (layer->yaml)
            folded = withLayer(folded, *layer->yaml);
    }
    if (const YamlFilePtr next =
            layerCount < std::ssize(layers) ? layers[static_cast<size_t>(layerCount)].yaml : nullptr;
        next && next->carrier)
        folded = merged(folded, next->carrier->below);
    return overDefaults(defaults(), folded);
}

std::optional<Origin> Values::shadowOver(int layer, const Path &path) const
{
    for (auto each = assignments.rbegin(); each != assignments.rend(); ++each) {
        if (each->path.overlaps(path))
            return each->value.origin();
    }
    for (int later = static_cast<int>(layers.size()) - 1; later > layer; --later) {
        const YamlFilePtr &yaml = layers[static_cast<size_t>(later)].yaml;
        if (const Value *statement = yaml ? statementOn(yaml->value, path) : nullptr)
            return statement->origin().atKey();
    }
    return std::nullopt;
}

Path Values::pathOf(const char *nested) const
{
    return pathInLayout(Path::dotted(nested), layout());
}

const Value &Values::get(const char *nested) const
{
    static const Value absent;
    const Path path = pathOf(nested);
    return path.isEmpty() ? absent : inForce.at(path);
}

Value overDefaults(const Value &defaults, const Value &user)
{
    if (!defaults.isMap() || !user.isMap())
        return user;
    Map map = defaults.map();
    for (const auto &[key, value] : user.map()) {
        const bool deletes = value.isNull() && !defaults[key].isAbsent();
        map.set(key, deletes ? Value() : overDefaults(defaults[key], value));
    }
    return {std::move(map), user.origin()};
}

bool isWhollyFlat(const Value &user)
{
    const QStringList keys = user.map().keys();
    const auto onlyIn = [&](Layout own, Layout other) {
        return std::ranges::any_of(keys, [&](const QString &key) {
            return key != u"ingress-nginx" && KeyCatalogue::of(own).knows({key})
                   && !KeyCatalogue::of(other).knows({key});
        });
    };
    // The usual case is settled without loading the flat catalogue.
    if (keys.contains("global") || keys.contains("workloads"))
        return false;
    return onlyIn(Layout::Flat, Layout::Nested) && !onlyIn(Layout::Nested, Layout::Flat);
}

QString flatValuesAdvice(const ChartVersion &chart)
{
    return Tr::tr("These are flat values for a 0.x chart, which chart %1 ignores. Convert them with podwright-cli "
                  "migrate, or with Edit > Migrate to Nested Keys.")
        .arg(chart.text());
}

} // namespace pw
