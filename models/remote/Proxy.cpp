#include "remote/Proxy.h"

#include "base/Names.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {
namespace {

QString proxyVariable(const QString &name)
{
    const QString upper = qEnvironmentVariable(qPrintable(name.toUpper()));
    return upper.isEmpty() ? qEnvironmentVariable(qPrintable(name)) : upper;
}

/// An IP address as ones and zeros; empty if the text is none.
QString addressBits(QString text)
{
    const bool isV6 = text.contains(u':');
    if (text.contains("::"))
        text.replace("::", u':' + QString("0:").repeated(8 - text.split(u':', Qt::SkipEmptyParts).size()));
    QString bits;
    for (const QString &part : text.split(isV6 ? u':' : u'.', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        bits += QString::number(part.toUInt(&isNumber, isV6 ? 16 : 10), 2).rightJustified(isV6 ? 16 : 8, u'0');
        if (!isNumber)
            return {};
    }
    return bits.size() == (isV6 ? 128 : 32) ? bits : QString();
}

bool isInNetwork(const QString &host, const QString &network)
{
    const QString address = addressBits(host);
    const QString base = addressBits(network.section(u'/', 0, 0));
    bool isNumber = false;
    const uint length = network.section(u'/', 1).toUInt(&isNumber);
    return !address.isEmpty() && address.size() == base.size() && isNumber && length <= base.size()
           && address.startsWith(base.left(length));
}

/// `entry` is one item of no_proxy.
bool exempts(const QString &entry, const QUrl &url)
{
    if (entry == u"*")
        return true;
    if (entry.contains(u'/'))
        return isInNetwork(url.host(), entry);

    static const QRegularExpression withPort(R"(\A(?|\[(.+)\]|([^:]+)):(\d+)\z)");
    const QRegularExpressionMatch parts = withPort.match(entry);
    if (parts.hasMatch() && parts.captured(2).toInt() != url.port(url.scheme() == u"https" ? 443 : 80))
        return false;
    const QString name = parts.hasMatch() ? parts.captured(1) : entry;
    if (const QString address = addressBits(url.host()); !address.isEmpty())
        return address == addressBits(name);
    if (name.startsWith(u'.') || name.startsWith(u"*."))
        return url.host().endsWith(name.mid(name.indexOf(u'.')));
    return url.host() == name || url.host().endsWith(u'.' + name);
}

} // namespace

QString environmentProxyFor(const QUrl &url)
{
    static const QRegularExpression separator(R"([,\s])");
    const QStringList exempt = proxyVariable("no_proxy").toLower().split(separator, Qt::SkipEmptyParts);
    if (names::isLoopbackHost(url.host())
        || std::ranges::any_of(exempt, [&](const QString &entry) { return exempts(entry, url); }))
        return {};
    const QString proxy = proxyVariable(url.scheme() + "_proxy");
    // Go does not know all_proxy, but curl and the Azure CLI do.
    return proxy.isEmpty() ? proxyVariable("all_proxy") : proxy;
}

} // namespace pw
