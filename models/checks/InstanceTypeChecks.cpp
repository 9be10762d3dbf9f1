#include "base/Names.h"
#include "base/Spelling.h"
#include "base/Tr.h"
#include "chart/instancetypes/TypeFields.h"
#include "checks/Checks.h"

#include <QMap>
#include <QRegularExpression>

namespace pw {
namespace {

const QStringList &typeKeys()
{
    static const QStringList keys{"resources",       "nodeSelector", "tolerations",
                                  "cpuArchitecture", tpuHostsKey,    tpuSlicesKey};
    return keys;
}

const QStringList &resourceKeys()
{
    static const QStringList keys{"CPU", "memory", "GPU", "TPU", "accelerators", tpuHostsKey, tpuSlicesKey};
    return keys;
}

class TypeChecker {
public:
    TypeChecker(Report &report, const InstanceType &type)
        : m_report(report), m_type(type), m_resources(type.path / "resources")
    {}

    void check()
    {
        name();
        for (const auto &[key, value] : m_type.spec.map()) {
            if (!typeKeys().contains(key) && !(value.isNull() && m_report.covers(m_type.path / key)))
                strayField(key);
        }
        for (const auto &[key, value] : m_type.resources().map())
            resource(key, value);
        for (const char *key : {"CPU", "memory"}) {
            if (m_type.resources()[key].isNil() && !m_report.covers(m_type.path)) {
                m_report.error(
                    "instance-type-incomplete", m_resources / key,
                    Tr::tr("%1 has no resources.%2. Every instance type needs CPU and memory.").arg(m_type.name, key));
            }
        }
        nodeSelector();
        if (m_report.values.layout() == Layout::Nested && m_type.spec["tolerations"].isSet())
            reportViolations(m_report, m_type.path / "tolerations",
                             validate(m_type.spec["tolerations"], *SchemaType::named("[]Toleration")));
        if (!m_report.covers(m_type.path, Severity::Warning))
            nameAgainstResources();
    }

private:
    void name()
    {
        const QString problem = names::instanceTypeProblem(m_type.name);
        if (problem.isEmpty())
            return;

        m_report
            .error("instance-type-name", m_type.path,
                   Tr::tr("“%1” cannot be an instance type's name. %2").arg(m_type.name, problem))
            .atKey()
            .fixMove(m_type.path.parent() / names::asInstanceTypeName(m_type.name))
            .asGuess();
    }

    /// A key that the operator does not read where it stands. Without CPU or memory the type fails outright.
    void stray(const Path &path, const Path &meant, const QString &message, bool isSynonym = false)
    {
        const bool isVital = !meant.isEmpty() && m_type.spec.at(meant.from(m_type.path.size())).isNil()
                             && QStringList{"resources", "CPU", "memory"}.contains(meant.last().key());
        Report::Entry entry =
            m_report.add(isVital ? Severity::Error : Severity::Warning, "instance-type-key", path, message).atKey();
        if (!meant.isEmpty())
            entry.fixMove(meant).asGuess(!isSynonym && !isSlipFor(path.last().key(), meant.last().key()));
    }

    void strayField(const QString &key)
    {
        const QString near = nearestSpelling(key, typeKeys());
        const QString inside = key.startsWith(acceleratorKeyPrefix) ? key : nearestSpelling(key, resourceKeys());
        if (near.isEmpty() && !inside.isEmpty()) {
            stray(m_type.path / key, m_resources / inside,
                  Tr::tr("In %1, %2 belongs inside resources. Where it stands, the operator ignores it.")
                      .arg(m_type.name, key));
            return;
        }
        stray(m_type.path / key, near.isEmpty() ? Path() : m_type.path / near,
              Tr::tr("An instance type has no field “%1”, so the operator ignores it in %2.").arg(key, m_type.name)
                  + (near.isEmpty() ? u' ' + Tr::tr("Other pod settings need a patch.") : didYouMean(near)));
    }

    void resource(const QString &key, const Value &value)
    {
        const Path path = m_resources / key;
        if (value.isNull() || m_report.covers(path))
            return;
        if (key == u"accelerators") {
            if (!value.isList()) {
                Report::Entry entry =
                    m_report.error("wrong-type", path,
                                   Tr::tr("In %1, accelerators is %2, but it must be a list such as [T4].")
                                       .arg(m_type.name, value.typeName()));
                if (value.isString() && !value.string().contains(u','))
                    entry.fixTo(List{value});
            }
        } else if (key == gpuResource || key == tpuResource) {
            const char *meant = key == gpuResource ? "GPU" : "TPU";
            stray(path, m_resources / meant,
                  Tr::tr("In %1, write %2 for %3, or Ray does not know of the device.").arg(m_type.name, meant, key),
                  true);
        } else if (resourceKeys().contains(key) || key.startsWith(acceleratorKeyPrefix) || isExtendedResource(key)) {
            amount(key, value);
        } else {
            strayResource(key, value);
        }
    }

    void strayResource(const QString &key, const Value &value)
    {
        const QHash<QString, QString> synonyms{{"cpus", "CPU"},   {"gpus", "GPU"},
                                               {"tpus", "TPU"},   {"mem", "memory"},
                                               {"ram", "memory"}, {"acceleratortype", "accelerators"}};
        const QString near = synonyms.value(key.toLower().remove(u'_'), nearestSpelling(key, resourceKeys()));
        const QString outside = nearestSpelling(key, typeKeys());
        if (!near.isEmpty()) {
            stray(m_resources / key, m_resources / near,
                  Tr::tr("In %1, the operator does not know the resource “%2”. Write %3.").arg(m_type.name, key, near),
                  synonyms.contains(key.toLower()));
        } else if (!outside.isEmpty()) {
            m_report
                .error("instance-type-key", m_resources / key,
                       Tr::tr("In %1, %2 belongs beside resources, not inside it.").arg(m_type.name, key))
                .atKey()
                .fixMove(m_type.path / outside)
                .asGuess(!isSlipFor(key, outside));
        } else if (value.isCollection()) {
            m_report
                .error("instance-type-key", m_resources / key,
                       Tr::tr("In %1, resources has no section “%2”. Write CPU and memory directly below it.")
                           .arg(m_type.name, key))
                .atKey();
        } else {
            amount(key, value);
        }
    }

    void amount(const QString &key, const Value &value)
    {
        const Path path = m_resources / key;
        const Result<Quantity> quantity = Quantity::from(value);
        const auto refuse = [&](const QString &why) {
            return m_report.error("bad-quantity", path, Tr::tr("%1 of %2: %3").arg(key, m_type.name, why));
        };
        const QString text = value.display();
        constexpr qint64 mostCores = 4096;
        if (!quantity) {
            Report::Entry entry = refuse(quantity.error().sentence());
            if (const QString meant = Quantity::repaired(text); !meant.isEmpty())
                entry.fixTo(amountFromText(meant));
        } else if (quantity->milli() < 0 || (quantity->isZero() && (key == u"CPU" || key == u"memory"))) {
            refuse(Tr::tr("%1 is too little. Give an amount above zero.").arg(text));
        } else if (key == u"memory") {
            memory(text, *quantity, refuse);
        } else if (!quantity->isWhole()) {
            m_report.error("fractional-amount", path,
                           Tr::tr("%1 of %2 is %3, but it must be a whole number.").arg(key, m_type.name, text));
        } else if (key == u"CPU" && quantity->units() > mostCores) {
            refuse(Tr::tr("%1 is %2 cores. For thousandths of a core, write a lower-case m.")
                       .arg(text, quantity->countText()));
        } else if (isExtendedResource(key) && !names::labelKeyProblem(key).isEmpty()) {
            m_report
                .error("bad-name", path,
                       Tr::tr("“%1” is not allowed as a key. %2").arg(key, names::labelKeyProblem(key)))
                .atKey();
        }
    }

    void memory(const QString &text, Quantity quantity, const std::function<Report::Entry(const QString &)> &refuse)
    {
        if (text.endsWith(u'm') && quantity < Quantity::fromMebibytes(1)) {
            refuse(Tr::tr("%1 is about %2, because m means thousandths of a byte. Use %3.")
                       .arg(text, quantity.readableBytes(), text.chopped(1) + "Mi"))
                .fixTo(text.chopped(1) + "Mi");
        } else if (quantity < Quantity::fromMebibytes(1)) {
            refuse(Tr::tr("%1 is only %2. Add a unit such as Gi.").arg(text, quantity.readableBytes()));
        } else if (quantity < Quantity::fromMebibytes(1000)) {
            m_report.warning("bad-quantity", m_resources / "memory",
                             Tr::tr("memory of %1 is %2, too little for Ray and its sidecars. Check the unit.")
                                 .arg(m_type.name, text));
        }
    }

    void nodeSelector()
    {
        const Path path = m_type.path / "nodeSelector";
        Violations found;
        for (const auto &[key, value] : m_type.spec["nodeSelector"].map()) {
            if (const QString typed = m_report.surprisingText(value); !typed.isEmpty()) {
                m_report
                    .add(names::labelValueProblem(value.text()).isEmpty() ? Severity::Warning : Severity::Error,
                         "yaml-scalar", path / key,
                         Tr::tr("Helm turns the unquoted %1 into “%2”, so pods of %3 select %4=%2. Put it in quotes.")
                             .arg(typed, value.text(), m_type.name, key))
                    .fixTo(typed);
            } else if (value.isNull()) {
                m_report.warning("empty-key", path / key,
                                 Tr::tr("%1 has no value, so pods of %2 select nodes where that label is empty. Give "
                                        "it one, or remove it.")
                                     .arg(key, m_type.name));
            } else {
                impossibleLabel(key, value.display());
            }
        }
        checkLabelMap(m_type.spec["nodeSelector"], {}, false, found);
        reportViolations(m_report, path, found);
    }

    void impossibleLabel(const QString &key, const QString &value)
    {
        static const QMap<QString, Provider> cloudOfPrefix{{"eks.amazonaws.com", Provider::Aws},
                                                           {"karpenter.k8s.aws", Provider::Aws},
                                                           {"kubernetes.azure.com", Provider::Azure},
                                                           {"karpenter.azure.com", Provider::Azure},
                                                           {"cloud.google.com", Provider::Gcp}};
        static const QMap<QString, QString> architectures{
            {"x86_64", "amd64"}, {"x86", "amd64"}, {"x64", "amd64"}, {"aarch64", "arm64"}};
        const Path path = m_type.path / "nodeSelector" / key;
        const Provider provider = m_report.values.provider().value_or(Provider::Generic);
        const Provider cloud = cloudOfPrefix.value(key.section(u'/', 0, 0), provider);
        if (cloud != provider && isPublicCloud(provider)) {
            m_report
                .warning("impossible-node-label", path,
                         Tr::tr("%1 is a node label of %2, but the provider is %3, so pods of %4 stay Pending. Use a "
                                "label that your nodes have.")
                             .arg(key, valuesSpelling(cloud), valuesSpelling(provider), m_type.name))
                .atKey();
        } else if (key == u"kubernetes.io/arch" && architectures.contains(value)) {
            m_report
                .warning("impossible-node-label", path,
                         Tr::tr("Nodes call this architecture %1, not %2, so pods of %3 stay Pending.")
                             .arg(architectures[value], value, m_type.name))
                .fixTo(architectures[value]);
        }
    }

    /// Many name a type after its machine and leave the kubelet some room, which is worth only a hint.
    void nameAgainstResources()
    {
        static const QRegularExpression claim(
            R"((?:^|[-_])(\d{1,6})(?:(v?CPUs?)|(Gi?B?)|x([A-Z][A-Za-z0-9]*))(?=$|[-_]))");
        const Result<Shape> shape = m_type.shape();
        for (auto claims = claim.globalMatch(m_type.name); shape && claims.hasNext();) {
            const QRegularExpressionMatch match = claims.next();
            const double named = match.captured(1).toDouble();
            const bool isMemory = match.capturedLength(3) > 0;
            const bool isDevice = match.capturedLength(4) > 0;
            // In "1xA100-40G" the size is the GPU's.
            if (isMemory && m_type.name.left(match.capturedStart()).contains(u'x'))
                continue;
            const QString key = isMemory                            ? "memory"
                                : !isDevice                         ? "CPU"
                                : m_type.resources()["TPU"].isSet() ? "TPU"
                                                                    : "GPU";
            const double actual = static_cast<double>(Quantity::orZero(m_type.resources()[key]).milli()) / 1000
                                  / (isMemory ? 1 << 30 : 1);
            const bool agrees =
                isMemory ? std::abs(actual - named) <= 0.5 || std::abs(actual * (1 << 30) / 1e9 - named) <= 0.5
                         : actual == named;
            const QString accelerator = m_type.accelerators().value(0);
            const bool otherModel = isDevice && match.captured(4) != key && !accelerator.isEmpty()
                                    && !m_type.name.contains(accelerator.section(u'-', 0, 0), Qt::CaseInsensitive)
                                    && !accelerator.contains(match.captured(4), Qt::CaseInsensitive);
            if ((agrees && !otherModel) || (isDevice && !shape->devices.empty() && m_type.resources()[key].isNil()))
                continue;
            const bool leavesRoom = !isDevice && actual < named && actual >= 0.75 * named;
            m_report
                .add(leavesRoom ? Severity::Info : Severity::Warning, "name-contradicts-resources", m_type.path,
                     Tr::tr("The name %1 promises %2, but the type has %3. Users choose by name; %4 would be true.")
                         .arg(m_type.name, match.captured().remove(u'-'),
                              agrees
                                  ? accelerator
                                  : key + u' '
                                        + (m_type.resources()[key].isNil() ? "0" : m_type.resources()[key].display()),
                              suggestedTypeName(m_type.spec)))
                .atKey();
            return;
        }
    }

    Report &m_report;
    const InstanceType &m_type;
    Path m_resources;
};

} // namespace

void checkInstanceTypes(Report &report)
{
    const Values &values = report.values;
    const TypeSections sections(values.layout());
    for (const InstanceType &type : report.analysis.instanceTypes()) {
        // A hybrid is reported as such; what its halves say apart would only confuse.
        const bool isHybrid =
            type.home == InstanceType::Home::Both && report.covers(type.path, Severity::Warning) && !type.shape();
        if (type.home != InstanceType::Home::Default && type.spec.isMap() && !isHybrid)
            TypeChecker(report, type).check();
    }
    for (const auto &[name, type] : values.user.at(sections.additional).map()) {
        const Span &span = type.origin().span;
        if (type.isNull() && span.isValid() && span.beginByte == span.endByte)
            report.warning(
                "empty-key", sections.additional / name,
                Tr::tr("The instance type %1 has nothing below it and is left out. Check the indentation.").arg(name));
    }
    if (report.analysis.instanceTypes().empty() && !report.hasErrors()) {
        const Path path = values.layout() == Layout::Flat ? sections.defaults
                                                          : values.pathOf("workloads.instanceTypes.enableDefaults");
        report.warning(
            "no-instance-types", path,
            Tr::tr("There are no instance types, so workloads have none to choose. Add one, or keep the defaults."));
    }
}

} // namespace pw
