#include "pages/OverviewPage.h"

namespace pw {

OverviewPage::OverviewPage(Document &document) : Page(document) {}

} // namespace pw
