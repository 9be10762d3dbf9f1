#include "yaml/Resources.h"

#include "yaml/WholeYaml.h"
#include "yaml/YamlFile.h"

#include <QCoreApplication>
#include <QFile>

namespace pw {
namespace {

template<class T>
T orAbort(const Result<T> &parsed, const QString &path)
{
    if (!parsed)
        qFatal("%s:%d: %s", qPrintable(path), parsed.error().origin.span.line, qPrintable(parsed.error().message));
    return *parsed;
}

} // namespace

QByteArray resourceBytes(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The program was built without %s", qPrintable(path));
    return file.readAll();
}

Value loadResource(const QString &path)
{
    return orAbort(loadYaml(resourceBytes(path), makeSource(Source::Kind::ChartDefault, path)), path);
}

Value loadChartResource(const QString &path)
{
    const SourcePtr source = makeSource(Source::Kind::ChartDefault, path);
    return orAbort(parseYaml(resourceBytes(path), source, YamlFile::Dialect::Manifests), path)->value;
}

QString resourceText(const Value &text)
{
    return text.isSet() ? QCoreApplication::translate("Resources", text.string().toUtf8().constData()) : QString();
}

} // namespace pw
