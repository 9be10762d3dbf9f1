#include "domain/checks/Report.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "yaml/Scalars.h"
#include "yaml/YamlWriter.h"

namespace pw {

Report::Entry &Report::Entry::at(const Origin &origin)
{
    m_finding.origin = origin;
    return *this;
}

Report::Entry &Report::Entry::atKey()
{
    return at(m_finding.origin.atKey());
}

Report::Entry &Report::Entry::fix(const QString &title, Edits edits)
{
    if (const int layer = m_report.values.layerOf(m_finding.origin); layer >= 0)
        m_finding.fix = Fix{title, layer, std::move(edits), {}};
    return *this;
}

Report::Entry &Report::Entry::fixTo(const Value &value)
{
    return fix(Tr::tr("Change to %1").arg(toFlowYaml(value)), {Edit::set(m_finding.path, value)});
}

Report::Entry &Report::Entry::fixText(const QString &title, int layer,
                                      std::function<QByteArray(const QByteArray &)> mend)
{
    m_finding.fix = Fix{title, layer, {}, std::move(mend)};
    return *this;
}

Report::Entry Report::add(Severity severity, const char *rule, const Path &path, const QString &message)
{
    for (int depth = 1; depth <= path.size(); ++depth) {
        Severity &highest = m_covered[path.first(depth).text()];
        highest = std::max(highest, severity);
    }
    m_findings.push_back(
        {rule, severity, message, path.isEmpty() ? Origin() : nearestOrigin(values.user, path), path, {}});
    return {*this, m_findings.back()};
}

bool Report::covers(const Path &path, Severity severity) const
{
    if (m_covered.isEmpty())
        return false;
    const auto found = m_covered.constFind(path.text());
    return found != m_covered.constEnd() && *found >= severity;
}

Findings Report::take()
{
    return {std::make_move_iterator(m_findings.begin()), std::make_move_iterator(m_findings.end())};
}

} // namespace pw
