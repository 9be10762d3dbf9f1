#include "document/AzureSession.h"

namespace pw {

AzureSession::AzureSession() = default;

} // namespace pw
