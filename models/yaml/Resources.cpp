#include "yaml/Resources.h"

#include "yaml/WholeYaml.h"

#include <QCoreApplication>
#include <QFile>

namespace pw {

QByteArray resourceBytes(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The program was built without %s", qPrintable(path));
    return file.readAll();
}

Value loadResource(const QString &path)
{
    const Result<Value> parsed = loadYaml(resourceBytes(path), makeSource(Source::Kind::ChartDefault, path));
    if (!parsed)
        qFatal("%s:%d: %s", qPrintable(path), parsed.error().origin.span.line, qPrintable(parsed.error().message));
    return *parsed;
}

QString resourceText(const Value &text)
{
    return text.isSet() ? QCoreApplication::translate("Resources", text.string().toUtf8().constData()) : QString();
}

} // namespace pw
