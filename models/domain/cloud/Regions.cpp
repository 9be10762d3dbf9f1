#include "domain/cloud/Regions.h"

#include "base/Spelling.h"
#include "domain/values/KeyCatalogue.h"
#include "yaml/YamlFile.h"

#include <QRegularExpression>

namespace pw {
namespace {

const Value &regionCatalogue()
{
    static const Value catalogue = loadResource(":/catalogues/regions.yaml");
    return catalogue;
}

} // namespace

QStringList knownRegions(const QString &provider)
{
    return stringsOf(regionCatalogue()[provider]["regions"]);
}

bool looksLikeRegionOf(const QString &provider, const QString &text)
{
    const Value &shape = regionCatalogue()[provider]["shape"];
    return shape.isAbsent()
           || QRegularExpression(QRegularExpression::anchoredPattern(shape.string())).match(text).hasMatch();
}

QString meantRegion(const QString &provider, const QString &text)
{
    static const QRegularExpression zone(R"((?<=\d)-?[a-f]\z)");
    return nearestSpelling(text.trimmed().toLower().remove(zone), knownRegions(provider));
}

} // namespace pw
