#include "base/Shell.h"
#include "base/Tr.h"
#include "operations/access/Access.h"
#include "operations/azure/ExtensionRelease.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/Registration.h"
#include "operations/azure/ResourceExport.h"
#include "operations/helm/LoadBalancerAddress.h"
#include "operations/setup/Chores.h"
#include "operations/setup/SetupFolder.h"
#include "remote/helm/Chart.h"

#include <QRegularExpression>

#include <QDir>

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
    [[nodiscard]] QString word(const QString &text) const
    {
        // In double quotes, because shellcheck takes a dollar in single quotes for a slip.
        const QString written = shellEscaped(text)
                                    .replace(Setup::pendingId, "${resource_id}")
                                    .replace(Setup::pendingAddress, "${address}")
                                    .replace(Setup::pendingClientId, "${client_id}")
                                    .replace(m_setup.pendingIdentity(), "${identity}")
                                    .replace("@extension@", "${extension}");
        return written == text ? shellQuoted(text) : u'"' + written + u'"';
    }

    [[nodiscard]] QString line(const QStringList &command) const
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
        case Chore::Access:
            makeAccess();
            break;
        case Chore::Resource:
            if (m_setup.resource.isInArm())
                createResource();
            else
                registerResource();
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
            saveFoundValues();
            return m_setup.usesExtension() ? installExtension() : installRelease();
        case Chore::Ready:
            add({"kubectl", "rollout", "status", "deployment/" + operatorName, "-n", m_target.kubernetesNamespace,
                 "--timeout=300s"});
        }
        return {};
    }

    [[nodiscard]] bool awaitsIdentity() const { return m_given.resource.identity != m_setup.resource.identity; }

    void makeAccess()
    {
        const QString script = "./" + accessFileName(AccessFormat::Script);
        if (!awaitsIdentity()) {
            m_text += script + u'\n';
            return;
        }
        m_text += "made=$(" + script + ")\nidentity=$(sed -n 's/^identity: //p' <<<\"$made\")\n";
        if (m_setup.resource.isAzure())
            m_text += "client_id=$(sed -n 's/^clientId: //p' <<<\"$made\")\n";
        const QString file =
            resourceFileName(m_setup.resource.isInArm() ? ResourceFormat::Parameters : ResourceFormat::Registration);
        replaceIn(file, m_setup.pendingIdentity(), "${identity}");
    }

    /// Not with sed -i, which macOS spells differently.
    void replaceIn(const QString &file, const QString &pattern, const QString &replacement)
    {
        m_text +=
            "text=$(sed \"s|" + pattern + u'|' + replacement + "|\" " + file + ") && echo \"$text\" >" + file + u'\n';
    }

    void saveFoundValues()
    {
        for (const Path &path : pendingValues(m_given)) {
            const QString &key = path.last().key();
            const QString variable = word(m_analysis.values().user.at(path).string()).remove(u'"');
            replaceIn(SetupFolder::valuesFile, u' ' + key + R"(: \"\")", u' ' + key + ": " + variable);
        }
    }

    /// The program exits with 0 whatever happens, so only what the cloud then holds counts.
    void registerResource()
    {
        const CloudResource &resource = m_setup.resource;
        const QString file = resourceFileName(ResourceFormat::Registration);
        const QString show = line(manual::showCloud(resource));
        const QString entry = "grep -B1 -xF " + word("  name: " + resource.name);
        m_text += "cloud=$(" + show + " || true)\nif ! grep -q '^id: ' <<<\"$cloud\"; then\n"
                  + line(manual::registerResource(resource, false, file)) + "\nelif ! " + entry
                  + " <<<\"$cloud\"; then\n" + line(manual::registerResource(resource, true, file)) + "\nfi\n";
        if (m_given.resource.id.isEmpty())
            m_text += "resource_id=$(" + show + " | " + entry + " | grep -o 'cldrsrc_[a-z0-9]*')\n";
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
        if (bucketKindOf(m_setup.resource) == BucketKind::Azure) {
            m_text += "echo "
                      + word(Tr::tr("Unless the storage account has it, add the CORS rule in %1 to its blob service.")
                                 .arg(SetupFolder::corsFile))
                      + " >&2\n";
            return;
        }
        m_text +=
            "rules=$(" + line(manual::readCors(m_setup.resource))
            + " 2>&1) || [[ $rules == *NoSuchCORSConfiguration* ]]\n"
              "case $rules in\n  *"
            + word(m_setup.resource.console()) + "*) ;;\n  *AllowedOrigins* | *cors_config*) echo "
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
        m_text += "case $(helm version --short) in v3.*) apply= ;; *) apply=" + manual::clientSideApply + " ;; esac\n"
                  + line(commands.first()) + " ${apply:+\"$apply\"}\n";
        for (const QStringList &command : commands.sliced(1, commands.size() - 2)) {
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
        m_text += "# " + Tr::tr("The ingress stays, so that the load balancer keeps its hostname.") + u'\n';
        add({"kubectl", "apply", "-f", SetupFolder::probeFile});
        add({"kubectl", "wait", "-f", SetupFolder::probeFile, "--for=" + hostname, "--timeout=300s"});
        keepAddress({"kubectl", "get", "-f", SetupFolder::probeFile, "-o", hostname});
    }

    Result<void> installExtension()
    {
        return ArmId::parse(m_setup.resource.aksCluster, ArmId::clusterType).map([this](const ArmId &cluster) {
            const ExtensionSpec spec = extensionSpecOf(m_analysis, m_target, {}, {});
            ExtensionSpec update = spec;
            update.name = "@extension@";
            m_text += "extension=$(" + line(manual::findExtension(cluster)) + ")\nif [[ -n $extension ]]; then\n"
                      + line(manual::deployExtension(cluster, update, true)) + "\nelse\n# "
                      + Tr::tr("Once in a subscription, if you agree to the marketplace terms: %1")
                            .arg(manual::line(manual::acceptTerms(cluster.subscription, spec)).simplified())
                      + u'\n' + line(manual::deployExtension(cluster, spec, false)) + "\nfi\n";
        });
    }

    Result<void> installRelease()
    {
        QStringList helm{"helm", "upgrade", "--install", m_target.release};
        helm << (m_target.chart.isEmpty() ? QStringList{operatorName, "--repo", operatorRepository}
                                          : QStringList{m_target.chart});
        helm << "--version" << m_analysis.values().chart.text() << "--namespace" << m_target.kubernetesNamespace
             << "--create-namespace";
        const QDir folder(SetupFolder::pathOf(m_setup).value_or(QString()));
        const ValuesInput &values = m_analysis.input();
        for (const ValuesSource &layer : values.layers)
            helm << "-f"
                 << (&layer == &values.layers.back() ? SetupFolder::valuesFile : folder.relativeFilePath(layer.name));
        for (const SetFlag &flag : values.flags) {
            if (!m_analysis.redactor().findsSecretIn(flag))
                helm << flag.name() << flag.text;
        }
        for (const Path &path : pendingValues(m_given))
            helm << "--set-string" << path.text() + u'=' + m_analysis.values().user.at(path).string();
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
