#include "pages/resources/ExtensionPanel.h"

namespace pw {

ExtensionPanel::ExtensionPanel(Document &document, Sessions & /*sessions*/) : Page(document) {}

} // namespace pw
