#include "checks/Report.h"

#include "base/Spelling.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/values/LayerEdit.h"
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

Report::Entry &Report::Entry::details(FindingDetails laidOut)
{
    m_finding.details = std::move(laidOut);
    return *this;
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

Report::Entry &Report::Entry::fixAtTheEnd(const QString &title, const std::function<void(LayerEdit &)> &edit)
{
    const Values &values = m_report.values;
    if (values.layers.empty() || values.layout() != Layout::Nested)
        return *this;
    const int last = static_cast<int>(values.layers.size()) - 1;
    LayerEdit edited(values, last);
    edit(edited);
    if (!edited.edits().empty())
        m_finding.fix = Fix{title, last, edited.edits(), {}};
    return *this;
}

Report::Entry &Report::Entry::fixText(const QString &title, int layer, std::function<DecodedText(DecodedText)> mend)
{
    m_finding.fix = Fix{title, layer, {}, std::move(mend)};
    return *this;
}

Report::Entry &Report::Entry::fixMove(const Path &destination)
{
    const int layer = m_report.values.layerOf(m_finding.origin);
    if (layer < 0)
        return *this;
    const Value &own = m_report.values.layers[static_cast<size_t>(layer)].yaml->value;
    // Which of two values is meant is not for a fix to decide.
    const Value &moving = own.at(m_finding.path);
    const auto clashes = [&](const Value &root) {
        const Value &present = root.at(destination);
        return !present.isNil() && merged(present, moving) != merged(moving, present);
    };
    if (clashes(own))
        return *this;
    const bool renames = destination.parent() == m_finding.path.parent();
    return fix(renames ? Tr::tr("Rename to %1").arg(destination.last().key())
                       : Tr::tr("Move to %1").arg(destination.text()),
               {Edit::relocate(m_finding.path, destination)})
        .asGuess(clashes(m_report.values.user));
}

Report::Entry &Report::Entry::fixSpelling(const QString &key)
{
    return fixMove(m_finding.path.parent() / key).asGuess(!isSlipFor(m_finding.path.last().key(), key));
}

Report::Entry &Report::Entry::asGuess(bool isGuess)
{
    if (m_finding.fix)
        m_finding.fix->isGuess = m_finding.fix->isGuess || isGuess;
    return *this;
}

QString Report::surprisingText(const Value &scalar) const
{
    return (scalar.isBool() || scalar.isNumber()) && meantText(scalar) != scalar.text() ? meantText(scalar) : QString();
}

QString Report::meantText(const Value &scalar) const
{
    const int layer = values.layerOf(scalar.origin());
    const QString typed =
        layer < 0 ? QString() : values.layers[static_cast<size_t>(layer)].yaml->textOf(scalar.origin().span);
    return !typed.isEmpty() && plainScalar(typed) == scalar ? typed : scalar.display();
}

Report::Entry Report::add(Severity severity, const char *rule, const Path &path, const QString &message)
{
    for (int depth = 1; depth <= path.size(); ++depth) {
        Severity &highest = m_covered[path.first(depth)];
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
    const auto found = m_covered.constFind(path);
    return found != m_covered.constEnd() && *found >= severity;
}

bool Report::hasErrors() const
{
    return std::ranges::count(m_findings, Severity::Error, &Finding::severity) > 0;
}

Findings Report::take()
{
    return {std::make_move_iterator(m_findings.begin()), std::make_move_iterator(m_findings.end())};
}

} // namespace pw
