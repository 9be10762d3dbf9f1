#include "project/Target.h"

#include "base/Names.h"
#include "base/Tr.h"

#include <QRegularExpression>

namespace pw {
namespace {

constexpr std::array<std::pair<const char *, QString Target::*>, 5> targetTexts{
    {{"context", &Target::context},
     {"namespace", &Target::kubernetesNamespace},
     {"release", &Target::release},
     {"chart", &Target::chart},
     {"aksCluster", &Target::aksCluster}}};

} // namespace

const QStringList &Target::kindNames()
{
    static const QStringList names{"export", "helm", "aks-extension"};
    return names;
}

Result<Target> Target::from(const Value &written)
{
    const qsizetype kind = written["kind"].isNil() ? 0 : kindNames().indexOf(written["kind"].display());
    if (kind < 0 || (!written.isNil() && !written.isMap()))
        return failure("project-file", Tr::tr("The target needs a kind."),
                       Tr::tr("Use one of: %1.").arg(kindNames().join(", ")), written.origin());
    Target target{static_cast<Kind>(kind)};
    for (const auto &[key, member] : targetTexts) {
        if (written[key].isSet())
            target.*member = written[key].display();
    }
    return target;
}

Value Target::toValue() const
{
    const Target defaults;
    Map map{{"kind", kindNames()[static_cast<int>(kind)]}};
    for (const auto &[key, member] : targetTexts) {
        if (this->*member != defaults.*member)
            map.set(key, this->*member);
    }
    return *this == defaults ? Value() : Value(map);
}

Value Target::toValueOver(const Value &written) const
{
    const Target read = from(written).value_or(Target());
    Map map = written.map();
    map.set("kind", kindNames()[static_cast<int>(kind)]);
    for (const auto &[key, member] : targetTexts) {
        if (this->*member != read.*member)
            map.set(key, Value(this->*member).ifSet());
    }
    return map;
}

Result<void> Target::checkNames() const
{
    static const QRegularExpression releaseName(R"(\A[a-z0-9]([-.a-z0-9]{0,51}[a-z0-9])?\z)");
    if (const QString problem = names::dnsLabelProblem(kubernetesNamespace); !problem.isEmpty())
        return failure("usage", Tr::tr("“%1” is not the name of a namespace.").arg(kubernetesNamespace), problem);
    if (!releaseName.match(release).hasMatch())
        return failure("usage", Tr::tr("“%1” is not the name of a release.").arg(release),
                       Tr::tr("Use up to 53 lower-case letters, digits, dashes and dots, starting and ending with a "
                              "letter or digit."));
    return {};
}

} // namespace pw
