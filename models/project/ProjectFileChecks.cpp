#include "project/ProjectFileChecks.h"

#include "base/Spelling.h"
#include "base/Tr.h"
#include "checks/Checks.h"

namespace pw {
namespace {

const QStringList sectionKeys{"values",       "set",    "setString", "setJson", "setLiteral",
                              "chartVersion", "ignore", "pools",     "target",  "cloudResources"};
const QStringList format2Keys{"environments", "workloads", "region", "measuredPods", "prices"};
const QStringList environmentKeys{"region", "cloudResource", "protected"};
const QStringList targetKeys{"kind", "context", "namespace", "release", "chart", "aksCluster"};

class ProjectKeyChecker {
public:
    explicit ProjectKeyChecker(const Value &root) : m_root(root), m_isFormat2(root["formatVersion"] == 2) {}

    Findings check()
    {
        checkSection({}, sectionKeys + (m_isFormat2 ? format2Keys : QStringList()) << "formatVersion");
        for (const QString &name : m_isFormat2 ? m_root["environments"].map().keys() : QStringList())
            checkSection({"environments", name}, sectionKeys + environmentKeys << "measuredPods"
                                                                               << "prices");
        return m_findings;
    }

private:
    void checkSection(const Path &section, const QStringList &known)
    {
        checkMap(section, known);
        checkMap(section / "target", targetKeys);
        checkMap(section / "prices", {"region", "own"});
        for (int index = 0; index < m_root.at(section / "prices" / "own").size(); ++index)
            checkMap(section / "prices" / "own" / index, {"region", "size", "usd_hour", "usd_hour_spot"});
        checkMap(section / "measuredPods", {"head", "worker"});
        for (const char *role : {"head", "worker"}) {
            const Path pod = section / "measuredPods" / role;
            checkMap(pod, {"source", "takenFromRay", "sidecars"});
            checkMap(pod / "takenFromRay", {"cpu", "memory"});
            for (int index = 0; index < m_root.at(pod / "sidecars").size(); ++index)
                checkMap(pod / "sidecars" / index, {"name", "cpu", "memory", "native"});
        }
        for (int index = 0; index < m_root.at(section / "ignore").size(); ++index)
            checkMap(section / "ignore" / index, {"rule", "path"});
    }

    void checkMap(const Path &path, const QStringList &known)
    {
        for (const auto &[key, value] : m_root.at(path).map()) {
            if (known.contains(key))
                continue;
            const QString message = Tr::tr("Podwright does not read “%1” here.").arg(key) + advice(path, key, known);
            m_findings.push_back({"project-key", Severity::Warning, message, value.origin().atKey(), path / key});
        }
    }

    [[nodiscard]] QString advice(const Path &path, const QString &key, const QStringList &known) const
    {
        if (!m_isFormat2 && path.isEmpty() && format2Keys.contains(key))
            return u' ' + Tr::tr("It needs formatVersion: 2.");
        if (environmentKeys.contains(key))
            return u' ' + Tr::tr("It belongs directly below an environment's name.");
        if (targetKeys.contains(key))
            return u' ' + Tr::tr("It belongs below “target”.");
        const QString near = nearestSpelling(key, known);
        return near.isEmpty() ? u' ' + Tr::tr("Use one of: %1.").arg(known.join(", ")) : didYouMean(near);
    }

    const Value &m_root;
    bool m_isFormat2;
    Findings m_findings;
};

bool isSameRelease(const Target &one, const Target &other)
{
    if (one.kind != other.kind || one.kind == Target::Kind::Export)
        return false;
    if (one.kind == Target::Kind::AksExtension)
        return !one.aksCluster.isEmpty() && sameInArm(one.aksCluster, other.aksCluster);
    return one.context == other.context && one.kubernetesNamespace == other.kubernetesNamespace
           && one.release == other.release;
}

void checkTargets(const Value &root, const Project &settings, Findings &findings)
{
    const auto targetOf = [&](const ProjectSection &section) {
        return section.target.value_or(settings.shared.target.value_or(Target()));
    };
    for (auto later = settings.sections.begin(); later != settings.sections.end(); ++later) {
        const auto earlier = std::find_if(settings.sections.begin(), later, [&](const ProjectSection &section) {
            return isSameRelease(targetOf(section), targetOf(*later));
        });
        if (earlier == later)
            continue;
        const Path path{"environments", later->name};
        findings.push_back({"same-target", Severity::Warning,
                            Tr::tr("%1 and %2 deploy to the same release, so each would replace the other. Give each "
                                   "its own context or namespace.")
                                .arg(earlier->name, later->name),
                            root.at(later->target ? path / "target" : path).origin().atKey(), path});
    }
}

} // namespace

Findings checkProjectFile(const YamlFile &file, const Project &settings)
{
    Findings findings = ProjectKeyChecker(file.value).check();
    for (const DuplicateKey &twice : file.duplicateKeys) {
        findings.push_back({"project-key", Severity::Warning,
                            Tr::tr("“%1” stands on line %2 already, and only this later one counts.")
                                .arg(twice.path.last().key())
                                .arg(twice.earlier.origin().atKey().span.line),
                            twice.later.origin().atKey(), twice.path});
    }
    checkTargets(file.value, settings, findings);
    std::ranges::stable_sort(findings, {}, [](const Finding &finding) { return finding.origin.span.line; });
    return findings;
}

std::optional<Finding> slipInTarget(const Environment &environment)
{
    const Path own{"environments", environment.name};
    for (const Finding &finding : environment.projectFindings ? *environment.projectFindings : Findings()) {
        const Path path = finding.path.startsWith(own) ? finding.path.from(own.size()) : finding.path;
        if (finding.rule != u"project-key" || path.isEmpty())
            continue;
        const QString key = path.last().key();
        const bool isMisspeltTarget =
            path.size() == 1 && key != u"target" && !nearestSpelling(key, {"target"}).isEmpty();
        const bool isMisspeltField = path.size() == 2 && path[0].key() == u"target" && !targetKeys.contains(key)
                                     && !nearestSpelling(key, {"context", "namespace", "release"}).isEmpty();
        if (isMisspeltTarget || isMisspeltField)
            return finding;
    }
    return std::nullopt;
}

} // namespace pw
