#include "pages/resources/ResourcesPage.h"

namespace pw {

ResourcesPage::ResourcesPage(Document &document, Sessions & /*sessions*/) : Page(document) {}

} // namespace pw
