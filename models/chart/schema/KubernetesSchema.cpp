#include "chart/schema/KubernetesSchema.h"

#include "yaml/Resources.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace pw {
namespace {

/// Makes each type when it is first asked for. Types never move or change afterwards.
class SchemaTable {
public:
    SchemaTable() : m_text(QString::fromLatin1(resourceBytes(":/catalogues/kubernetes-schema.txt")))
    {
        for (const QStringView line : qTokenize(m_text, u'\n', Qt::SkipEmptyParts)) {
            const qsizetype space = line.indexOf(u' ');
            if (!line.startsWith(u'#'))
                m_lines.emplace(line.left(space), line.mid(space + 1));
        }
    }

    const SchemaType *find(QStringView name)
    {
        static const QStringList scalars{"any", "string", "integer", "boolean", "quantity", "intOrString"};
        if (const auto known = m_types.find(name); known != m_types.end())
            return &known->second;
        const bool isCollection = name.startsWith(u"[]") || name.startsWith(u"{}");
        const qsizetype scalar = scalars.indexOf(name.left(name.indexOf(u'=')));
        if (isCollection ? find(name.mid(2)) == nullptr : scalar < 0 && !m_lines.contains(name))
            return nullptr;

        SchemaType &type = m_types[name.toString()];
        type.name = name.toString();
        if (isCollection) {
            type.kind = name.startsWith(u'[') ? SchemaType::Kind::List : SchemaType::Kind::Map;
            type.item = find(name.mid(2));
        } else if (scalar >= 0) {
            type.kind = static_cast<SchemaType::Kind>(scalar);
            type.choices = type.name.mid(scalars[scalar].size() + 1).split(u'|', Qt::SkipEmptyParts);
        } else {
            type.kind = SchemaType::Kind::Object;
            for (const QStringView field : qTokenize(m_lines.at(name), u' ')) {
                const qsizetype colon = field.indexOf(u':');
                const bool isRequired = field[colon - 1] == u'!';
                type.fields.push_back(
                    {field.left(colon - (isRequired ? 1 : 0)).toString(), find(field.mid(colon + 1)), isRequired});
            }
        }
        return &type;
    }

private:
    QString m_text;
    /// Views of `m_text`.
    std::map<QStringView, QStringView> m_lines;
    std::map<QString, SchemaType, std::less<>> m_types;
};

} // namespace

const SchemaType *SchemaType::named(const QString &name)
{
    static SchemaTable table;
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    return table.find(name);
}

const SchemaType::Field *SchemaType::field(const QString &fieldName) const
{
    const auto found = std::ranges::find(fields, fieldName, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

QStringList SchemaType::fieldNames() const
{
    QStringList names;
    for (const Field &each : fields)
        names << each.name;
    return names;
}

const SchemaType *SchemaType::child(const QString &segment) const
{
    if (kind == Kind::Any)
        return this;
    const Field *found = field(segment);
    return found != nullptr ? found->type : item;
}

const SchemaType *SchemaType::descend(const QStringList &segments) const
{
    const SchemaType *type = this;
    for (auto segment = segments.begin(); type != nullptr && segment != segments.end(); ++segment)
        type = type->child(*segment);
    return type;
}

} // namespace pw
