#pragma once

#include <QUrl>

namespace pw {

/// The proxy that the environment names for this URL, by the rules of Go, which kubectl and Helm follow.
/// Empty for a direct connection, which loopback always gets.
QString environmentProxyFor(const QUrl &url);

} // namespace pw
