#include "base/Shell.h"
#include "base/Tr.h"
#include "operations/azure/ExtensionRelease.h"
#include "operations/azure/ManualCommands.h"
#include "operations/helm/LoadBalancerAddress.h"
#include "operations/setup/Chores.h"
#include "operations/setup/SetupFolder.h"
#include "remote/helm/Chart.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// Writes commands in which the stand-ins for what deploying brings become shell variables.
/// Users' text is only ever a quoted word, never part of a comment.
class ScriptWriter {
public:
    ScriptWriter(const Setup &setup, const Environment &anticipated)
        : m_given(setup), m_setup(setup.anticipated()), m_analysis(anticipated.values), m_target(anticipated.target),
          m_gateway(m_setup.gateway(anticipated))
    {}

    Result<QString> write()
    {
        begin();
        for (const Chore chore : choresOf(m_setup)) {
            m_text += "\necho " + shellQuoted("== " + titleOf(chore, m_setup)) + u'\n';
            if (const Result<void> written = writeChore(chore); !written)
                return failure(written.error());
        }
        return m_text;
    }

private:
    static QString word(const QString &text)
    {
        // In double quotes, because shellcheck takes a dollar in single quotes for a slip.
        static const QRegularExpression special(R"(([\\"$`]))");
        if (!text.contains(special) && !text.contains(Setup::pendingId) && !text.contains(Setup::pendingAddress))
            return shellQuoted(text);
        return u'"'
               + QString(text)
                     .replace(special, R"(\\1)")
                     .replace(Setup::pendingId, "${resource_id}")
                     .replace(Setup::pendingAddress, "${address}")
               + u'"';
    }

    static QString line(const QStringList &command)
    {
        constexpr int width = 100;
        QString text;
        for (const QString &each : command) {
            const bool wraps = text.size() - text.lastIndexOf(u'\n') + each.size() > width;
            text += (text.isEmpty() ? "" : wraps ? " \\\n  " : " ") + word(each);
        }
        return text;
    }

    void add(const QStringList &command) { m_text += line(command) + u'\n'; }

    void begin()
    {
        m_text = "#!/usr/bin/env bash\n# " + Tr::tr("Sets the Anyscale operator up. Each step is safe to run again.")
                 + "\nset -euo pipefail\ncd \"$(dirname \"$0\")\"\n";
        if (m_setup.needsToken())
            m_text += ": \"${ANYSCALE_CLI_TOKEN:?}\"\n";
        if (m_setup.source == Setup::Source::Create && !m_setup.resource.cloud())
            m_text += ": \"${AZURE_SUBSCRIPTION_ID:?}\" \"${AZURE_RESOURCE_GROUP:?}\"\n";
        if (!m_setup.isOffline) {
            m_text += "kubectl() { command kubectl --context " + word(m_target.context) + " \"$@\"; }\n";
            m_text += "export HELM_KUBECONTEXT=" + word(m_target.context) + u'\n';
        }
    }

    Result<void> writeChore(Chore chore)
    {
        switch (chore) {
        case Chore::Resource:
            createResource();
            break;
        case Chore::Cors:
            allowConsole();
            break;
        case Chore::Gateway:
            installGateway();
            break;
        case Chore::LoadBalancer:
            findAddress();
            break;
        case Chore::Operator:
            return m_setup.usesExtension() ? installExtension() : installRelease();
        case Chore::Ready:
            add({"kubectl", "rollout", "status", "deployment/" + operatorName, "-n", m_target.kubernetesNamespace,
                 "--timeout=300s"});
        }
        return {};
    }

    void createResource()
    {
        const CloudResource &resource = m_setup.resource;
        // Not known offline. These marks get through the quoting, and then become variables.
        const ArmId cloud =
            resource.cloud().value_or(ArmId{"@subscription@$", "@group@$", ArmId::cloudType, resource.cloudName});
        QString text = line(manual::whatIf(cloud)) + u'\n' + line(manual::createResource(cloud, resource.name)) + u'\n';
        if (m_given.resource.id.isEmpty())
            text += "resource_id=$(" + line(manual::showResourceId(cloud, resource.name)) + ")\n";
        m_text += text.replace(R"(@subscription@\$)", "${AZURE_SUBSCRIPTION_ID}")
                      .replace(R"(@group@\$)", "${AZURE_RESOURCE_GROUP}");
    }

    /// Writing replaces every rule, so the script writes only where there is none.
    void allowConsole()
    {
        m_text +=
            "rules=$(" + line(manual::readCors(m_setup.resource))
            + " 2>&1) || [[ $rules == *NoSuchCORSConfiguration* ]]\n"
              "case $rules in\n  *"
            + azureControlPlane.section("//", 1) + "*) ;;\n  *AllowedOrigins* | *cors_config*) echo "
            + word(Tr::tr("The bucket has other CORS rules. Add the one in %1 to them.").arg(SetupFolder::corsFile))
            + " >&2 ;;\n  *) " + line(manual::writeCors(m_setup.resource, SetupFolder::corsFile)) + " ;;\nesac\n";
    }

    void makeNamespace()
    {
        m_text +=
            line({"kubectl", "create", "namespace", m_target.kubernetesNamespace, "--dry-run=client", "-o", "yaml"})
            + " | kubectl apply -f -\n";
    }

    void keepAddress(const QStringList &command)
    {
        if (m_given.address.isEmpty())
            m_text += "address=$(" + line(command) + ")\n";
    }

    void installGateway()
    {
        const bool lacksId = m_given.resource.id.isEmpty();
        const QList<QStringList> commands = manual::installGateway(m_gateway, lacksId ? "-" : SetupFolder::gatewayFile);
        makeNamespace();
        for (const QStringList &command : commands.first(commands.size() - 1)) {
            if (command.last() == u"-")
                m_text += "sed \"s/" + QString(Setup::pendingId).replace(u'_', u'-') + "/${resource_id//_/-}/g\" "
                          + SetupFolder::gatewayFile + " | ";
            add(command);
        }
        keepAddress(commands.last());
    }

    void findAddress()
    {
        const QString hostname = "jsonpath={.status.loadBalancer.ingress[0].hostname}";
        makeNamespace();
        m_text += "trap 'kubectl delete --ignore-not-found -f " + SetupFolder::probeFile + "' EXIT\n";
        add({"kubectl", "apply", "-f", SetupFolder::probeFile});
        add({"kubectl", "wait", "-f", SetupFolder::probeFile, "--for=" + hostname, "--timeout=300s"});
        keepAddress({"kubectl", "get", "-f", SetupFolder::probeFile, "-o", hostname});
    }

    Result<void> installExtension()
    {
        return ArmId::parse(m_setup.resource.aksCluster, ArmId::clusterType).map([this](const ArmId &cluster) {
            const ExtensionSpec spec = extensionSpecOf(m_analysis, {}, {});
            m_text += "if " + line(manual::showExtension(cluster)) + " >/dev/null 2>&1; then\n"
                      + line(manual::deployExtension(cluster, spec, true)) + "\nelse\n"
                      + line(manual::deployExtension(cluster, spec, false)) + "\nfi\n";
        });
    }

    Result<void> installRelease()
    {
        QStringList helm{"helm", "upgrade", "--install", m_target.release};
        helm << (m_target.chart.isEmpty() ? QStringList{operatorName, "--repo", operatorRepository}
                                          : QStringList{m_target.chart});
        helm << "--version" << m_analysis.values().chart.text() << "--namespace" << m_target.kubernetesNamespace
             << "--create-namespace"
             << "-f" << SetupFolder::valuesFile;
        for (const char *key :
             {"global.cloudDeploymentId", "networking.gateway.hostname", "networking.ingress.address"}) {
            if (const QString &value = m_analysis.values().get(key).string();
                value == Setup::pendingId || value == Setup::pendingAddress)
                helm << "--set-string" << key + (u'=' + value);
        }
        if (m_setup.needsToken()) {
            m_text += R"(printf 'global: {auth: {anyscaleCliToken: "%s"}}' "$ANYSCALE_CLI_TOKEN" | )";
            helm << "-f"
                 << "-";
        }
        add(helm);
        return {};
    }

    const Setup &m_given;
    Setup m_setup;
    Analysis m_analysis;
    Target m_target;
    GatewaySettings m_gateway;
    QString m_text;
};

} // namespace

Result<QString> setupScript(const Setup &setup, const Environment &input)
{
    return setup.anticipated().appliedTo(input).and_then(
        [&](const Environment &anticipated) { return ScriptWriter(setup, anticipated).write(); });
}

} // namespace pw
