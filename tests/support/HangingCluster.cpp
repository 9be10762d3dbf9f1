#include "support/HangingCluster.h"

#include "base/Tree.h"
#include "support/Fixtures.h"
#include "yaml/YamlWriter.h"

namespace pw::test {

QByteArray HangingCluster::addedTo(const QByteArray &kubeconfig) const
{
    Value config = yaml(kubeconfig);
    config = withItem(config, {"clusters", 0}, Map{{"name", "hanging"}, {"cluster", Map{{"server", m_server.url()}}}});
    config = withItem(config, {"contexts", 0}, Map{{"name", "hanging"}, {"context", Map{{"cluster", "hanging"}}}});
    return toYaml(config).toUtf8();
}

} // namespace pw::test
