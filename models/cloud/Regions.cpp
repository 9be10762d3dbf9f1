#include "cloud/Regions.h"

#include "base/Spelling.h"
#include "base/Text.h"
#include "yaml/Resources.h"

#include <QRegularExpression>

namespace pw {
namespace {

const Value &regionCatalogue()
{
    static const Value catalogue = loadResource(":/catalogues/regions.yaml");
    return catalogue;
}

} // namespace

QStringList knownRegions(Provider provider)
{
    return stringsOf(regionCatalogue()[resourceSpelling(provider)]["regions"]);
}

bool looksLikeRegionOf(Provider provider, const QString &text)
{
    const Value &shape = regionCatalogue()[resourceSpelling(provider)]["shape"];
    return shape.isAbsent() || matchesWhole(text, shape.string());
}

QString meantRegion(Provider provider, const QString &text)
{
    static const QRegularExpression zone(R"((?<=\d)-?[a-f]\z)");
    return nearestSpelling(text.trimmed().toLower().remove(zone), knownRegions(provider));
}

QString plainAzureRegion(const QString &location)
{
    return location.toLower().remove(u' ');
}

} // namespace pw
