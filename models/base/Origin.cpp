#include "base/Origin.h"

#include "base/Tr.h"

namespace pw {

SourcePtr makeSource(Source::Kind kind, const QString &name)
{
    return std::make_shared<const Source>(Source{kind, name});
}

Origin Origin::atKey() const
{
    return keySpan.isValid() ? Origin{source, keySpan, keySpan} : *this;
}

QString Origin::text() const
{
    if (!source)
        return {};
    if (source->kind == Source::Kind::ChartDefault)
        return Tr::tr("chart default");
    if (isFile() && span.isValid())
        return source->name + u':' + QString::number(span.line);
    return source->name;
}

} // namespace pw
