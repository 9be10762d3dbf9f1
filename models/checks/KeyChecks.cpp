#include "base/Spelling.h"
#include "base/Tr.h"
#include "chart/instancetypes/InstanceType.h"
#include "chart/values/KeyCatalogue.h"
#include "checks/Checks.h"

#include <algorithm>

namespace pw {
namespace {

class KeyChecker {
public:
    explicit KeyChecker(Report &report)
        : m_report(report), m_values(report.values), m_catalogue(report.values.catalogue())
    {}

    void visit(const Path &section, const Value &map)
    {
        for (const auto &[name, value] : map.map()) {
            const Path path = section / name;
            if (!m_catalogue.knows(path)) {
                unknown(path, value);
                continue;
            }
            if (const KeyInfo *key = m_catalogue.find(path))
                known(*key, value);
            if (!m_catalogue.childNames(path).isEmpty())
                visit(path, value);
        }
    }

private:
    void known(const KeyInfo &key, const Value &value)
    {
        // People copy the chart's whole values file and change a few lines.
        const bool isRead = m_values.reads(key.path);
        if (value.isNull() || (value == key.defaultIn(m_values.defaults()) && (isRead || !value.toBool())))
            return;
        if (!isRead && key.isOfLaterCharts()) {
            const QString newest = ChartVersion::builtIn(Layout::Nested).text();
            const QString message =
                m_values.chart.isAssumed
                    ? Tr::tr("%1 came after chart %2, which is assumed here. Name your chart's version. The patches of "
                             "later charts need --chart.")
                          .arg(key.path.text(), newest)
                    : Tr::tr("%1 came after chart %2, so chart %3 ignores it. Upgrade the chart, or remove the key.")
                          .arg(key.path.text(), newest, m_values.chart.text());
            m_report
                .add(m_values.chart.isAssumed ? Severity::Info : Severity::Warning, "key-too-new", key.path, message)
                .atKey();
        } else if (!isRead) {
            m_report
                .warning("key-too-new", key.path,
                         Tr::tr("%1 came with chart %2, so chart %3 ignores it. Upgrade the chart, or remove the key.")
                             .arg(key.path.text(), key.since.toString(), m_values.chart.text()))
                .atKey();
        } else if (key.isUnread && !m_values.chart.isNewerThanCatalogue()) {
            m_report
                .add(key.isDocumented ? Severity::Info : Severity::Warning, "key-never-read", key.path,
                     Tr::tr("The chart never reads %1, so it has no effect. It can be removed.").arg(key.path.text()))
                .atKey()
                .fix(Tr::tr("Remove the key"), {Edit::remove(key.path)});
        }
    }

    void unknown(const Path &path, const Value &value)
    {
        const QString &name = path.last().key();
        if (m_report.covers(path, Severity::Warning) && value.isNull())
            return;
        const QString near = nearestSpelling(name, m_catalogue.childNames(path.parent()));
        // The bundled ingress-nginx chart reads keys of its own, also under global.image.
        const bool isSubcharts = m_catalogue.owner(path) != nullptr || path == Path{"global", "image"};
        if (isSubcharts && (near.isEmpty() || path.size() > 2))
            return;
        if (name == u"USER-SUPPLIED VALUES" || name == u"COMPUTED VALUES") {
            m_report.info("helm-heading", path, Tr::tr("This heading comes from helm get values. Helm ignores it."))
                .atKey()
                .fix(Tr::tr("Remove the heading"), {Edit::remove(path)});
        } else if (!near.isEmpty() && sameLetters(name, near) && isSlipFor(name, near)) {
            ignored("key-case", path, Tr::tr("Keys must match exactly, so Helm ignores %1. Write %2.").arg(name, near))
                .fixMove(path.parent() / near);
        } else if (!dotted(path) && !otherLayout(path, value)
                   && (!near.isEmpty() || (!misplaced(path, value) && !strayInstanceType(path, value)))) {
            stranger(path, value, near);
        }
    }

    Report::Entry ignored(const char *rule, const Path &path, const QString &message)
    {
        return m_report.warning(rule, path, message).atKey();
    }

    bool dotted(const Path &path)
    {
        const QString &name = path.last().key();
        const Path meant = path.parent() + Path::dotted(name);
        // `.patches` and `patches.old` are parked, and lead to no place.
        const KeyInfo *owner = m_catalogue.owner(meant);
        const bool isPlace = m_catalogue.knows(meant) || (owner != nullptr && owner->valueType() == Value::Type::Map);
        if (!name.contains(u'.') || name.split(u'.').contains(QString()) || !isPlace)
            return false;
        ignored("dotted-key", path,
                Tr::tr("Dots nest keys only in --set. In a file, %1 is one key, which Helm ignores. "
                       "Write each part on a level of its own.")
                    .arg(name))
            .fixMove(meant);
        return true;
    }

    bool otherLayout(const Path &path, const Value &value)
    {
        const bool onFlat = m_values.layout() == Layout::Flat;
        const KeyCatalogue &other = KeyCatalogue::of(onFlat ? Layout::Nested : Layout::Flat);
        const QString name = nearestSpelling(path.last().key(), other.childNames({}));
        const bool isSection = name == u"aws" && value["credentialSecret"].isAbsent();
        if (path.size() != 1 || !sameLetters(name, path.last().key()) || isSection)
            return false;
        const KeyInfo *key = other.find({name});
        Path successor = key != nullptr ? key->counterpart : Path();
        if (name == u"region"
            && (m_values.provider() == Provider::Aws
                || providerInValues(m_values.user["cloudProvider"].string()) == Provider::Aws))
            successor = {"global", "aws", "region"};
        const QString cause = onFlat ? Tr::tr("%1 is a key of the 1.x charts, so chart %2 ignores it.")
                                     : Tr::tr("%1 is a key of the 0.x charts, so chart %2 ignores it.");
        const QString remedy = !successor.isEmpty() ? Tr::tr("Here it is %1.").arg(successor.text())
                               : onFlat             ? Tr::tr("Use the flat keys, or choose a 1.x chart.")
                                                    : Tr::tr("Migrate the file to nested keys.");
        Report::Entry entry = ignored(onFlat ? "nested-key" : "flat-key", path,
                                      cause.arg(path.text(), m_values.chart.text()) + u' ' + remedy);
        if (!successor.isEmpty() && !key->isReshaped)
            entry.fixMove(successor).asGuess(!isSlipFor(path.last().key(), name));
        return true;
    }

    /// The known places with this name, best first: those that know more of the value's own keys, then
    /// those nearer to where it stands.
    bool misplaced(const Path &path, const Value &value)
    {
        std::vector<std::pair<int, Path>> places;
        for (const KeyInfo &key : m_catalogue.keys()) {
            for (int depth = 1; depth <= key.path.size(); ++depth) {
                const Path place = key.path.first(depth);
                if (place.last().key().compare(path.last().key(), Qt::CaseInsensitive) != 0
                    || std::ranges::count(places, place, &std::pair<int, Path>::second) > 0)
                    continue;
                const auto children = std::ranges::count_if(
                    value.map().keys(), [&](const QString &child) { return m_catalogue.knows(place / child); });
                const auto parents = std::ranges::count_if(
                    path.parent(), [&](const Segment &each) { return std::ranges::count(place, each) > 0; });
                const bool fits =
                    value.isNull() || value.isMap() == (depth < key.path.size() || key.valueType() == Value::Type::Map);
                places.emplace_back(static_cast<int>((fits ? 100 : 0) + 10 * children + parents), place);
            }
        }
        if (places.empty())
            return false;
        std::ranges::stable_sort(places, std::greater(), &std::pair<int, Path>::first);
        QStringList best;
        for (const auto &[score, place] : places) {
            if (score == places.front().first)
                best << place.text();
        }
        Report::Entry entry = ignored("misplaced-key", path,
                                      Tr::tr("Helm ignores %1 here. It belongs at %2; check the indentation.")
                                          .arg(path.text(), best.mid(0, 3).join(Tr::tr(" or "))));
        // A name that the chart has in several places may be meant for any of them.
        if (best.size() == 1 && !value.isNull() && places.front().first >= 100)
            entry.fixMove(places.front().second).asGuess(places.size() > 1 && places.front().first < 110);
        return true;
    }

    bool strayInstanceType(const Path &path, const Value &value)
    {
        if (value["resources"]["CPU"].isAbsent() || path.last().key().isEmpty() || holdsAnchor(value))
            return false;
        const Path home = TypeSections(m_values.layout()).additional;
        ignored("misplaced-key", path,
                Tr::tr("Helm ignores %1 here. An instance type belongs under %2; check the indentation.")
                    .arg(path.text(), home.text()))
            .fixMove(home / path.last().key())
            .asGuess(!path.last().key().front().isLetterOrNumber() || path.last().key().startsWith("x-"));
        return true;
    }

    void stranger(const Path &path, const Value &value, const QString &near)
    {
        if ((near.isEmpty() || !isSlipFor(path.last().key(), near)) && holdsAnchor(value))
            return;
        if (m_values.exactChart) {
            m_report
                .warning("unknown-key", path,
                         Tr::tr("%1 is not among the defaults of this chart, so it may be ignored.").arg(path.text())
                             + didYouMean(near))
                .atKey();
            return;
        }
        if (m_values.chart.isNewerThanCatalogue()) {
            m_report
                .add(near.isEmpty() ? Severity::Info : Severity::Warning, "unknown-key", path,
                     Tr::tr("%1 is not a key of chart %2. Chart %3 may have added it.")
                             .arg(path.text(), ChartVersion::builtIn(m_values.layout()).text(), m_values.chart.text())
                         + didYouMean(near))
                .atKey();
            return;
        }
        Report::Entry entry =
            ignored("unknown-key", path,
                    Tr::tr("The chart has no key %1, so Helm ignores it.").arg(path.text())
                        + (near.isEmpty() ? u' ' + Tr::tr("Check its spelling and indentation, or remove it.")
                                          : didYouMean(near)));
        if (path.last().key().startsWith(u"dis", Qt::CaseInsensitive) && near.startsWith(u"enable") && value.isBool()) {
            const Path opposite = path.parent() / near;
            if (m_values.user.at(opposite).isAbsent())
                entry
                    .fix(Tr::tr("Change to %1").arg(near + ": " + Value(!value.toBool()).display()),
                         {Edit::rename(path, near), Edit::set(opposite, !value.toBool())})
                    .asGuess();
        } else if (!near.isEmpty()) {
            entry.fixSpelling(near);
        }
    }

    /// A key that exists only to define anchors is not meant for the chart.
    [[nodiscard]] bool holdsAnchor(const Value &value) const
    {
        const int layer = m_values.layerOf(value.origin());
        const auto isInside = [&](const SyntaxNode &node) {
            return node.hasAnchor && node.begin >= value.origin().keySpan.beginByte
                   && node.begin < value.origin().span.endByte;
        };
        return layer >= 0
               && std::ranges::any_of(m_values.layers[static_cast<size_t>(layer)].yaml->syntax.nodes, isInside);
    }

    Report &m_report;
    const Values &m_values;
    const KeyCatalogue &m_catalogue;
};

} // namespace

void checkKeys(Report &report)
{
    KeyChecker(report).visit({}, report.values.user);
}

} // namespace pw
