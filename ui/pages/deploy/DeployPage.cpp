#include "pages/deploy/DeployPage.h"

namespace pw {

DeployPage::DeployPage(Document &document, Sessions & /*sessions*/) : Page(document) {}

} // namespace pw
