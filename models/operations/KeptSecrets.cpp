#include "operations/KeptSecrets.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/values/Redactor.h"

#include <QRegularExpression>

namespace pw {

namespace {

/// A longer row of stars is an ornament. Quotes may have been added to keep the stars from being a YAML alias.
const QRegularExpression &maskPattern()
{
    static const QRegularExpression pattern(R"("\*{8}"|(?<!\*)\*{8}(?!\*))");
    return pattern;
}

class SecretKeeper {
public:
    explicit SecretKeeper(const Value &deployed)
        : m_deployed(deployed), m_masked(Redactor::of(deployed).masked(deployed))
    {}

    /// `places` are where the deployed values may have what lies at `path`.
    [[nodiscard]] Result<Value> resolve(const Value &value, const Path &path, const std::vector<Path> &places) const
    {
        if (!holdsMask(value))
            return value;
        if (value.isString())
            return secretFor(value, path, places);
        Value resolved = value;
        std::vector<Path> children;
        for (const Map::Entry &member : value.map())
            children.push_back(path / member.key);
        for (int index = 0; value.isList() && index < value.size(); ++index)
            children.push_back(path / index);
        for (const Path &child : children) {
            const Segment segment = child.last();
            const Value &part = value.child(segment);
            if (!holdsMask(part))
                continue;
            Result<Value> kept = resolve(
                part, child, segment.isIndex() ? itemsLike(value, segment, places) : membersAt(segment.key(), places));
            if (!kept)
                return kept;
            resolved = withValue(resolved, Path() / segment, *kept);
        }
        return resolved;
    }

private:
    /// Whether masking the deployed value at this place could have given `value`.
    [[nodiscard]] bool fits(const Value &value, const Path &place) const
    {
        const Value &real = m_deployed.at(place);
        if (value == m_masked.at(place))
            return true;
        if (!value.isString() || value == Redactor::mask.toString() || !holdsMask(value))
            return false;
        QStringList parts = value.string().split(maskPattern());
        std::ranges::transform(parts, parts.begin(),
                               [](const QString &part) { return QRegularExpression::escape(part); });
        return real.string().contains(QRegularExpression(QRegularExpression::anchoredPattern(parts.join(R"(\S+)"))));
    }

    [[nodiscard]] std::vector<Path> membersAt(const QString &key, const std::vector<Path> &places) const
    {
        std::vector<Path> members;
        for (const Path &place : places) {
            if (!m_deployed.at(place / key).isNil())
                members.push_back(place / key);
        }
        // A release of a flat chart has at the top what migrated values have further down.
        if (members.empty() && Redactor::isSecretPath({key}))
            members.push_back({key});
        return members;
    }

    [[nodiscard]] std::vector<Path> itemsLike(const Value &list, const Segment &position,
                                              const std::vector<Path> &places) const
    {
        const Value &item = list.child(position);
        std::vector<Path> same;
        std::vector<Path> namesakes;
        for (const Path &place : places) {
            if (places.size() == 1 && list == m_masked.at(place))
                return {place / position};
            for (int index = 0; m_deployed.at(place).isList() && index < m_deployed.at(place).size(); ++index) {
                const Value &other = m_deployed.at(place / index);
                const auto agrees = [&](const char *key) { return item[key] == other[key]; };
                if (fits(item, place / index))
                    same.push_back(place / index);
                else if (std::ranges::all_of(std::array{"name", "path", "kind", "selector"}, agrees))
                    namesakes.push_back(place / index);
            }
        }
        return same.empty() ? namesakes : same;
    }

    [[nodiscard]] Result<Value> secretFor(const Value &masked, const Path &path, const std::vector<Path> &places) const
    {
        List secrets;
        for (const Path &place : places) {
            const Value &real = m_deployed.at(place);
            if (fits(masked, place) && !holdsMask(real) && std::ranges::count(secrets, real) == 0)
                secrets.push_back(real);
        }
        if (secrets.size() == 1)
            return secrets.front();
        if (secrets.empty())
            return failure(noSecretToKeep(path.text(), masked.origin()));
        return failure(
            "masked-value",
            Tr::tr("%1 is masked, and the release has several secrets that it could stand for.").arg(path.text()),
            Tr::tr("Put the real value in its place."), masked.origin());
    }

    Value m_deployed;
    Value m_masked;
};

} // namespace

bool holdsMask(const Value &value)
{
    bool isFound = false;
    walk(value, [&](const Path &, const Value &part) {
        isFound = isFound || (part.string().contains(Redactor::mask) && part.string().contains(maskPattern()));
        return !isFound;
    });
    return isFound;
}

Result<Value> withKeptSecrets(const Value &values, const Value &deployed)
{
    return holdsMask(values) ? SecretKeeper(deployed).resolve(values, {}, {Path()}) : values;
}

Error noSecretToKeep(const QString &path, const Origin &origin)
{
    return {"masked-value",
            Tr::tr("%1 is masked, which means keeping the deployed secret, but there is none to keep.").arg(path),
            Tr::tr("Put the real value in its place."), origin};
}

} // namespace pw
