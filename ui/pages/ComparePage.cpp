#include "pages/ComparePage.h"

namespace pw {

ComparePage::ComparePage(Document &document) : Page(document) {}

} // namespace pw
