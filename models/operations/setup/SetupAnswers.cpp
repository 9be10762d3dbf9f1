#include "operations/setup/SetupAnswers.h"

#include "base/Spelling.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "checks/Checks.h"
#include "cloud/Regions.h"
#include "operations/azure/Directory.h"
#include "operations/setup/SetupFolder.h"
#include "operations/setup/TypeProposals.h"
#include "project/Files.h"
#include "yaml/YamlWriter.h"

#include <QDir>

namespace pw {
namespace {

constexpr std::array<std::pair<const char *, QString Setup::*>, 6> answeredTexts{
    {{"cluster", &Setup::cluster},
     {"environment", &Setup::environment},
     {"ingressGroup", &Setup::group},
     {"gatewayChart", &Setup::gatewayChart},
     {"gatewayName", &Setup::gatewayName},
     {"gatewayNamespace", &Setup::gatewayNamespace}}};
constexpr std::array<std::pair<const char *, bool Setup::*>, 4> answeredFlags{{{"offline", &Setup::isOffline},
                                                                               {"makeAccess", &Setup::makesAccess},
                                                                               {"karpenter", &Setup::hasKarpenter},
                                                                               {"internal", &Setup::isInternal}}};
constexpr std::array<std::pair<const char *, QString CloudResource::*>, 5> answeredFields{
    {{"region", &CloudResource::region},
     {"resource", &CloudResource::name},
     {"location", &CloudResource::location},
     {"aksCluster", &CloudResource::aksCluster},
     {"zones", &CloudResource::zones}}};
/// For a bucket and an identity that are not made.
constexpr std::array<std::pair<const char *, QString CloudResource::*>, 5> broughtFields{
    {{"bucket", &CloudResource::bucket},
     {"endpoint", &CloudResource::endpoint},
     {"bucketRegion", &CloudResource::bucketRegion},
     {"identity", &CloudResource::identity},
     {"clientId", &CloudResource::clientId}}};
constexpr std::array<std::pair<const char *, QString Target::*>, 4> answeredTarget{
    {{"context", &Target::context},
     {"namespace", &Target::kubernetesNamespace},
     {"release", &Target::release},
     {"chart", &Target::chart}}};

/// In the order of Setup::Traffic.
const QStringList answeredTraffic{"nginx", "alb", "gateway"};

template<class Table>
QStringList keysIn(const Table &table)
{
    QStringList keys;
    for (const auto &[key, member] : table)
        keys << key;
    return keys;
}

template<class Table, class Owner>
void takeTexts(const Table &table, const Value &root, Owner &owner)
{
    for (const auto &[key, member] : table) {
        if (root[key].isSet())
            owner.*member = root[key].isList() ? stringsOf(root[key]).join(", ") : root[key].display().trimmed();
    }
}

/// Those that are not as in a new one.
template<class Table, class Owner>
Map changedTexts(const Table &table, const Owner &owner)
{
    Map texts;
    for (const auto &[key, member] : table)
        texts.set(key, owner.*member == Owner().*member ? Value() : Value(owner.*member));
    return texts;
}

Result<void> checkAnswer(const QString &key, const Value &value)
{
    static const QStringList known =
        keysIn(answeredTexts) + keysIn(answeredFlags) + keysIn(answeredFields) + keysIn(broughtFields)
        + keysIn(answeredTarget)
        + QStringList{"formatVersion",  "provider",     "controlPlane", "cloud",   "cloudResourceId", "traffic",
                      "gatewayAddress", "chartVersion", "folder",       "project", "pools",           "values"};
    const auto refuse = [&](const QString &message, const QString &hint = {}) {
        return failure("answers-file", message, hint, value.origin().atKey());
    };
    const QStringList choices = key == u"traffic"    ? answeredTraffic
                                : key == u"provider" ? CloudResource::providers()
                                                     : QStringList();
    if (!known.contains(key))
        return refuse(Tr::tr("A set-up has no answer called %1.").arg(key),
                      didYouMean(nearestSpelling(key, known)).trimmed());
    if (!choices.isEmpty() && !choices.contains(value.display(), Qt::CaseInsensitive))
        return refuse(Tr::tr("%1 cannot be “%2”.").arg(key, value.display()),
                      Tr::tr("Use one of: %1.").arg(choices.join(", ").toLower()));
    const bool isRight = keysIn(answeredFlags).contains(key) ? value.isBool()
                         : key == u"pools"                   ? value.isList()
                         : key == u"values"                  ? value.isMap()
                                                             : !value.isCollection() || key == u"zones";
    return isRight || value.isNull() ? Result<void>() : refuse(Tr::tr("%1 cannot be %2.").arg(key, value.typeName()));
}

/// What the window would have had picked from Azure's lists.
Result<Setup> withAzureFacts(Setup setup, const ArmClient &arm, const Task &task)
{
    const Result<CloudResource> found = withCloudId(arm, setup.resource, task);
    const Result<Value> cloud = found.and_then(&CloudResource::cloud).and_then([&](const ArmId &id) {
        return arm.get(armPath(id.path(), CloudResource::apiVersion), task);
    });
    if (!cloud)
        return failure(cloud.error());
    setup.resource = *found;
    setup.resource.location = plainAzureRegion((*cloud)["location"].string());
    if (!setup.resource.isAzure() || !setup.resource.aksCluster.isEmpty())
        return setup;
    const AccessSpec named = setup.access({});
    return locate(arm, {named.owner, named.group, ArmId::clusterType, named.cluster}, task)
        .map([&](const ArmId &cluster) {
            setup.resource.aksCluster = cluster.text();
            return setup;
        });
}

Result<Environment> withOwnValues(Environment input, const std::function<void(LayerEdit &)> &change)
{
    const Values values = Values::read(input.values);
    if (!values.errors.empty())
        return failure(values.errors.front());
    LayerEdit edit(values, static_cast<int>(values.layers.size()) - 1);
    change(edit);
    return applyEdits(values.layers.back().yaml, edit.edits()).map([&](const EditedYaml &edited) {
        input.values.layers.back().text.utf8 = edited.file->text;
        return input;
    });
}

Result<Environment> withProposedTypes(const Environment &input)
{
    const Analysis analysis(input.values);
    if (analysis.values().user["workloads"]["instanceTypes"].isSet())
        return input;
    return withOwnValues(
        input, [&](LayerEdit &edit) { chooseFittingProposals(edit, proposeInstanceTypes(analysis, input.pools)); });
}

} // namespace

Result<SetupAnswers> SetupAnswers::read(const QString &path)
{
    return readDocument(path).and_then([&](const Value &root) -> Result<SetupAnswers> {
        if (!root.isMap())
            return failure("answers-file", Tr::tr("The answers must be a map of keys."), {}, root.origin());
        if (root["formatVersion"].number() > formatVersion)
            return failure("answers-file", Tr::tr("The file has a format that is newer than this Podwright."),
                           Tr::tr("Update Podwright."), root["formatVersion"].origin());
        for (const auto &[key, value] : root.map()) {
            if (const Result<void> known = checkAnswer(key, value); !known)
                return failure(known.error());
        }
        SetupAnswers answers;
        answers.m_root = root;
        answers.m_path = path;
        return answers;
    });
}

QString SetupAnswers::pathAt(const char *key) const
{
    const QString text = m_root[key].display();
    if (text.startsWith("~/"))
        return QDir::home().filePath(text.mid(2));
    return text.isEmpty() ? text : QDir::cleanPath(QFileInfo(m_path).absoluteDir().absoluteFilePath(text));
}

void SetupAnswers::answerResource(Setup &setup) const
{
    CloudResource &resource = setup.resource;
    const QString cloud = m_root["cloud"].display();
    const QString plane = m_root["controlPlane"].isSet() ? m_root["controlPlane"].display()
                          : cloud.startsWith(u'/')       ? azureControlPlane
                                                         : resource.console();
    resource.controlPlane = plane == azureControlPlane ? QString() : plane;
    resource.cloudName = cloud.section(u'/', -1);
    resource.cloudId = cloud.startsWith(u'/') ? cloud : QString();
    resource.id = m_root["cloudResourceId"].display();
    const bool isDescribed = !cloud.isEmpty() && m_root["bucket"].isSet();
    using enum Setup::Source;
    setup.source = resource.id.isEmpty() ? (resource.isInArm() ? Create : Register) : isDescribed ? Existing : Pasted;
    takeTexts(answeredFields, m_root, resource);
    if (resource.name.isEmpty())
        resource.name = setup.access({}).cluster;
    if (setup.preparesAccess()) {
        setup.bucketName = m_root["bucket"].display();
        setup.identityName = m_root["identity"].display();
    } else {
        takeTexts(broughtFields, m_root, resource);
    }
}

void SetupAnswers::answer(Setup &setup) const
{
    if (m_root["provider"].isSet())
        setup.chooseProvider(
            resourceSpelling(providerInValues(m_root["provider"].display().toLower()).value_or(Provider::Generic)));
    if (m_root["traffic"].isSet())
        setup.chooseTraffic(
            static_cast<Setup::Traffic>(answeredTraffic.indexOf(m_root["traffic"].display().toLower())));
    takeTexts(answeredTexts, m_root, setup);
    for (const auto &[key, member] : answeredFlags)
        setup.*member = m_root[key].isBool() ? m_root[key].toBool() : setup.*member;
    setup.address = m_root["gatewayAddress"].display();
    setup.hasOwnGateway = !setup.address.isEmpty();
    answerResource(setup);
    setup.folder = m_root["folder"].isSet() ? pathAt("folder") : QFileInfo(m_path).absolutePath();
    setup.project = m_root["project"].isSet() || setup.environment.isEmpty()
                        ? pathAt("project")
                        : QDir(setup.folder).filePath(SetupFolder::projectFile);
    if (!setup.project.isEmpty() && setup.environment.isEmpty())
        setup.environment = setup.resource.name;
}

Result<Environment> SetupAnswers::inputFor(const Setup &setup, const NodePools &found) const
{
    const Result<NodePools> pools = NodePool::listFrom(m_root["pools"].list());
    const Result<QString> folder = pools.and_then([&](const NodePools &) { return SetupFolder::pathOf(setup); });
    Result<Environment> input = folder.and_then([&](const QString &) { return startOfSetup(setup.project); });
    if (!input)
        return input;
    if (m_root["chartVersion"].isSet()) {
        const Result<ChartVersion> chart = ChartVersion::parse(m_root["chartVersion"].display());
        if (!chart)
            return failure("answers-file", chart.error().message, chart.error().hint, m_root["chartVersion"].origin());
        input->values.chart = *chart;
    }
    input->pools = withImportedPools(*pools, found);
    input->target.context = setup.examined;
    takeTexts(answeredTarget, m_root, input->target);
    // A second run builds on the file of the first, with whatever has been edited in it since.
    const QString file = QDir(*folder).filePath(SetupFolder::valuesFile);
    const Result<ValuesSource> own = QFile::exists(file) ? readLayer(file) : ValuesSource{file};
    if (!own)
        return failure(own.error());
    input->values.layers.back() = *own;
    const QString token = setup.needsToken() ? qEnvironmentVariable("ANYSCALE_CLI_TOKEN") : QString();
    const Value given =
        token.isEmpty() ? m_root["values"] : withValue(m_root["values"], {"global", "auth", "anyscaleCliToken"}, token);
    return withOwnValues(*input, [&](LayerEdit &edit) {
        walk(given, [&](const Path &path, const Value &value) {
            if (!value.isMap() && !path.isEmpty())
                edit.assign(path, value.isNull() ? Value() : value);
            return value.isMap();
        });
    });
}

Result<StoredSetup> SetupAnswers::completed(const std::optional<ClusterFacts> &facts, const Result<ArmClient> &arm,
                                            const Task &task) const
{
    Setup answered;
    if (facts)
        facts->fillIn(answered);
    answer(answered);
    const bool asksAzure = facts && answered.source == Setup::Source::Create && !answered.resource.cloudName.isEmpty();
    Result<Setup> setup =
        asksAzure ? arm.and_then([&](const ArmClient &client) { return withAzureFacts(answered, client, task); })
                  : answered;
    const Result<Environment> input =
        setup.and_then([&](const Setup &all) { return inputFor(all, facts ? facts->pools : NodePools()); })
            .and_then([&](const Environment &start) { return setup->appliedTo(start); })
            .and_then(withProposedTypes);
    if (!input)
        return failure(input.error());
    const Analysis analysis(input->values);
    if (setup->lacksToken(analysis) && !isOffline())
        return failure("usage", Tr::tr("This provider's operator signs in with an Anyscale CLI token."),
                       Tr::tr("Put it into ANYSCALE_CLI_TOKEN."));
    const Findings findings = runChecks(analysis, input->surroundings());
    for (int stage = 0; stage <= static_cast<int>(Setup::Stage::Review); ++stage) {
        setup->stage = static_cast<Setup::Stage>(stage);
        if (const QString objection = setup->objection(*input, analysis, findings);
            !objection.isEmpty() && !setup->lacksToken(analysis))
            return failure("answers-file", Tr::tr("The answers are not enough. %1").arg(objection), {},
                           {m_root.origin().source, {}, {}});
    }
    return StoredSetup{*setup, *input};
}

QString SetupAnswers::textOf(const Setup &setup, const Environment &input, const QString &path)
{
    const CloudResource &resource = setup.resource;
    const QDir beside = QFileInfo(path).absoluteDir();
    const QString folder = SetupFolder::pathOf(setup).value_or(beside.path());
    Map root{{"formatVersion", formatVersion},
             {"provider", resource.provider.toLower()},
             {"controlPlane", resource.console()},
             {"cloud", Value(resource.cloudId.isEmpty() ? resource.cloudName : resource.cloudId).ifSet()},
             {"cloudResourceId", setup.makesResource() ? Value() : Value(resource.id)}};
    root.setAll(changedTexts(answeredTarget, input.target));
    root.setAll(changedTexts(answeredFields, resource));
    root.setAll(setup.preparesAccess()
                    ? Map{{"bucket", Value(setup.bucketName).ifSet()}, {"identity", Value(setup.identityName).ifSet()}}
                    : changedTexts(broughtFields, resource));
    root.setAll(changedTexts(answeredTexts, setup));
    for (const auto &[key, member] : answeredFlags)
        root.set(key, setup.*member);
    root.setAll({{"traffic", answeredTraffic[static_cast<int>(setup.traffic)]},
                 {"gatewayAddress", setup.hasOwnGateway ? Value(setup.address).ifSet() : Value()},
                 {"chartVersion", input.values.chart.value_or(ChartVersion()).text()},
                 {setup.project.isEmpty() ? "folder" : "project",
                  beside.relativeFilePath(setup.project.isEmpty() ? folder : setup.project)},
                 {"pools", descriptionsOf(input.pools)},
                 {"values", Values::read({.layers = {withoutSecrets(input).values.layers.back()}}).user}});
    return toYaml(root);
}

} // namespace pw
