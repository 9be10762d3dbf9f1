#pragma once

#include <QStringList>

namespace pw {

/// The regions of "Azure", "AWS" or "GCP" that were known at release; empty for any other provider.
QStringList knownRegions(const QString &provider);

/// Whether the text is shaped like a region of this provider, known or not.
bool looksLikeRegionOf(const QString &provider, const QString &text);

/// The known region that a display name, a zone or a slip stands for; empty if there is none.
QString meantRegion(const QString &provider, const QString &text);

/// "westus2" for the display name "West US 2", which Azure uses in places.
QString plainAzureRegion(const QString &location);

} // namespace pw
