#pragma once

#include "chart/values/Provider.h"

#include <QStringList>

namespace pw {

/// The regions that were known at release; Generic has none.
QStringList knownRegions(Provider provider);

/// Whether the text is shaped like a region of this provider, known or not.
bool looksLikeRegionOf(Provider provider, const QString &text);

/// The known region that a display name, a zone or a slip stands for; empty if there is none.
QString meantRegion(Provider provider, const QString &text);

/// "westus2" for the display name "West US 2", which Azure uses in places.
QString plainAzureRegion(const QString &location);

} // namespace pw
