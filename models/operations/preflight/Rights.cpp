#include "operations/preflight/Rights.h"

#include "base/Json.h"
#include "base/Tr.h"

namespace pw {
namespace {

bool rbacListHas(const Value &list, const Value &wanted)
{
    return list.holds("*") || list.holds(wanted);
}

/// A rule as the rights it is made of, each with one verb, one resource or URL, and at most one name.
List singleRightsOf(const Value &rule)
{
    const List names = rule["resourceNames"].isSet() ? rule["resourceNames"].list() : List{Value()};
    List rights;
    for (const Value &verb : rule["verbs"].list()) {
        for (const Value &url : rule["nonResourceURLs"].list())
            rights.emplace_back(Map{{"verb", verb}, {"url", url}});
        for (const Value &group : rule["apiGroups"].list()) {
            for (const Value &resource : rule["resources"].list()) {
                for (const Value &name : names)
                    rights.emplace_back(Map{{"verb", verb}, {"group", group}, {"resource", resource}, {"name", name}});
            }
        }
    }
    return rights;
}

/// Mirrors ruleCovers of Kubernetes' RBAC validation.
bool ruleCovers(const Value &rule, const Value &right)
{
    if (!rbacListHas(rule["verbs"], right["verb"]))
        return false;
    if (right["url"].isSet()) {
        return std::ranges::any_of(stringsOf(rule["nonResourceURLs"]), [&](const QString &url) {
            return url.endsWith(u'*') ? right["url"].string().startsWith(url.chopped(1)) : url == right["url"].string();
        });
    }
    const QString ofAnyResource = "*/" + right["resource"].string().section(u'/', 1);
    return rbacListHas(rule["apiGroups"], right["group"])
           && (rbacListHas(rule["resources"], right["resource"]) || rule["resources"].holds(ofAnyResource))
           && (!rule["resourceNames"].isSet() || rule["resourceNames"].holds(right["name"]));
}

} // namespace

Value RightsReview::ask(const QString &kind, const Value &spec)
{
    const QString key = toJson(spec);
    if (m_error || m_answers.contains(key))
        return m_answers.value(key);
    const Result<Value> review =
        m_kube.create(Map{{"apiVersion", "authorization.k8s.io/v1"}, {"kind", kind}, {"spec", spec}}, m_task);
    if (!review) {
        m_error = review.error();
        return {};
    }
    return m_answers[key] = (*review)["status"];
}

bool RightsReview::allows(const QString &verb, const ApiPath &path)
{
    const ApiResource resource = m_objects.resourceOf(path);
    // A ClusterRole is bound in the namespace of its binding.
    const bool isInNamespace = resource.isNamespaced || verb == u"bind";
    const Map right{{"verb", verb},
                    {"group", path.apiVersion.section(u'/', -2, -2)},
                    {"resource", resource.plural},
                    {"namespace", isInNamespace ? Value(path.kubernetesNamespace) : Value()}};
    const auto isAllowed = [this](const Map &attributes) {
        return ask("SelfSubjectAccessReview", Map{{"resourceAttributes", attributes}})["allowed"].toBool();
    };
    // Most rights cover every name, so that one question answers for all objects of a kind.
    const bool takesName = !path.name.isEmpty() && verb != u"create" && verb != u"list" && verb != u"watch";
    return isAllowed(right) || (takesName && isAllowed(right.with("name", path.name)));
}

bool RightsReview::holds(const Value &rules, const QString &kubernetesNamespace)
{
    // The review needs a namespace. In one that cannot exist, only cluster-wide rights count.
    const QString asked = kubernetesNamespace.isEmpty() ? "no.namespace" : kubernetesNamespace;
    const Value status = ask("SelfSubjectRulesReview", Map{{"namespace", asked}});
    List held = status["resourceRules"].list();
    std::ranges::copy(status["nonResourceRules"].list(), std::back_inserter(held));
    const auto isHeld = [&](const Value &right) {
        return std::ranges::any_of(held, [&](const Value &rule) { return ruleCovers(rule, right); });
    };
    return std::ranges::all_of(rules.list(),
                               [&](const Value &rule) { return std::ranges::all_of(singleRightsOf(rule), isHeld); });
}

void RightsReview::addMissing(const QString &verb, const ApiPath &path)
{
    const ApiResource resource = m_objects.resourceOf(path);
    const QString right = verb + u' ' + (resource.plural == u"*" ? path.kind : resource.plural);
    const bool isAway = resource.isNamespaced && path.kubernetesNamespace != m_home;
    m_missing << (isAway ? Tr::tr("%1 in %2").arg(right, path.kubernetesNamespace) : right);
    m_missing.removeDuplicates();
}

void RightsReview::need(const QStringList &verbs, const ApiPath &path)
{
    for (const QString &verb : verbs) {
        if (!allows(verb, path))
            addMissing(verb, path);
    }
}

void RightsReview::needToGrant(const Value &manifest)
{
    ApiPath path = apiPath(manifest);
    if (!path.apiVersion.startsWith("rbac.authorization.k8s.io/"))
        return;
    if (path.kind.startsWith("Cluster"))
        path.kubernetesNamespace.clear();
    const bool isBinding = path.kind.endsWith("Binding");
    if (isBinding) {
        path.kind = manifest["roleRef"]["kind"].string();
        path.name = manifest["roleRef"]["name"].display();
    }
    const QString verb = isBinding ? "bind" : "escalate";
    if (allows(verb, path))
        return;
    const Value role = isBinding ? m_objects.planned(path).value_or(Value()) : manifest;
    if (role.isSet() && holds(role["rules"], path.kubernetesNamespace))
        return;
    addMissing(verb, path);
    m_lacksGrant = true;
}

Result<Verdict> RightsReview::verdict(const QString &allowedText) const
{
    if (m_error && m_error->code != u"forbidden")
        return failure(*m_error);
    if (m_error)
        return Verdict{"rights", Verdict::Status::Unknown,
                       Tr::tr("Your rights were not checked. %1").arg(m_error->message)};
    if (m_missing.isEmpty())
        return Verdict{"rights", Verdict::Status::Ok, allowedText};
    QString text =
        Tr::tr("These rights are missing: %1. Ask the cluster's administrator for them.").arg(m_missing.join(", "));
    if (m_lacksGrant)
        text += u' ' + Tr::tr("In place of escalate and bind, it is enough to hold all that the chart's roles grant.");
    return Verdict{"rights", Verdict::Status::Failed, text};
}

} // namespace pw
