#include "base/Tr.h"
#include "chart/patches/Annotations.h"
#include "chart/rules/ChartRules.h"
#include "chart/rules/PatchWriter.h"
#include "chart/values/ChartRelease.h"

namespace pw {
namespace {

/// Each private function is one group of entries; render() has their order.
class NestedChart {
public:
    explicit NestedChart(const Values &values)
        : m_release(values.release()), m_values{values.inForce, {}}, m_workloads(m_values / "workloads"),
          m_provider(m_values.at("global.cloudProvider"))
    {}

    Rendered render()
    {
        const Setting types = m_workloads / "instanceTypes";
        const Setting defaults = types.at("enableDefaults").isSet() ? types / "defaults" : Setting{};
        Rendered rendered;
        rendered.instanceTypes = filled(filled(Map(), defaults.value), types.value["additional"]);

        m_out.serviceAccount(m_workloads.at("serviceAccount.name"),
                             m_workloads.at("serviceAccount.iamMappingAnnotation"));
        pullSecrets();
        m_out.azureIdentity(m_provider, m_values.at("global.azure.workloadIdentity.proxyPort"));
        market("all", Tr::tr("Every market"), {});
        market("ondemand", Tr::tr("On-demand nodes"), annotations::marketType + " in (ON_DEMAND)");
        market("spot", Tr::tr("Spot nodes"), annotations::marketType + " in (SPOT)");
        m_out.zoneSelector(m_workloads / "enableZoneSelector");
        accelerators();
        m_out.instanceTypes(rendered.instanceTypes, defaults, types / "additional", std::identity());
        m_out.ingress(m_values.at("networking.ingress.address"), m_values.at("networking.ingress.classNameOverride"),
                      m_values / "ingress-nginx");
        if (m_release.has(ChartRelease::Trait::PathStyleInPods))
            pathStyleStorage();
        awsCredentials();
        gcpCredentials();
        m_out.usersPatches(m_values / "patches");
        processTracing();
        rendered.patches = m_out.finish();
        return rendered;
    }

private:
    void pullSecrets()
    {
        const Setting secrets = m_workloads / "imagePullSecrets";
        m_out.begin(Tr::tr("Image pull secrets"), secrets);
        for (const Setting &secret : secrets.items())
            m_out.add("/spec/imagePullSecrets/-", Map{{"name", (secret / "name").bare()}}, secret / "name");
        m_out.dropIfEmpty();
    }

    void market(const char *name, const QString &title, const QString &selector)
    {
        const Setting markets = m_workloads / "marketType";
        const Setting karpenter = m_workloads / "enableKarpenterSupport";
        QStringList groups{"additional"};
        if (markets.at("enableDefaults").isSet())
            groups = {"generic", karpenter.isSet() ? "karpenter" : m_provider.value.string(), "additional"};
        const bool hasProviders = groups.size() > 1 && (markets / groups[1] / name).isSet();
        const Setting &chooser = karpenter.isSet() ? karpenter : m_provider;
        m_out.begin(title, hasProviders ? chooser : markets / groups.first() / name, selector);
        for (const QString &group : groups) {
            for (const Setting &operation : (markets / group / name).items())
                m_out.verbatim(operation);
        }
        m_out.dropIfEmpty();
    }

    void accelerators()
    {
        const Setting accelerator = m_workloads / "accelerator";
        const bool defaultsOn = accelerator.at("enableDefaults").isSet();
        if (defaultsOn) {
            m_out.keepOffGpuNodes(m_provider);
            const Setting own = accelerator / "nodeSelectors" / m_provider.value.string();
            const Setting additional = accelerator.at("nodeSelectors.additional");
            const Value &customKey = accelerator.value["customNodeSelectorKey"];
            const QString key =
                customKey.isSet() ? customKey.text() : standardAcceleratorLabel(m_provider.asProvider());
            for (const auto &[name, label] : filled(filled(Map(), own.value), additional.value).map().sorted()) {
                const bool isOwn = own.value[name].isSet() || additional.value[name].isNil();
                m_out.acceleratorSelector(key, {label, (isOwn ? own.path : additional.path) / name});
            }
        }
        const Setting tolerations = accelerator / "tolerations";
        m_out.begin(Tr::tr("Accelerator tolerations"), tolerations, annotations::acceleratorType);
        for (const Setting &list : {defaultsOn ? tolerations / "default" : Setting{}, tolerations / "additional"}) {
            for (const Setting &toleration : list.items())
                m_out.toleration(toleration.value, toleration);
        }
        m_out.dropIfEmpty();
    }

    /// One entry for heads and one for workers: their containers have different indexes.
    void forBothRoles(const QString &title, const Setting &cause, const std::function<void()> &once,
                      const std::function<void(int)> &perContainer)
    {
        for (const auto &[role, probeIndex] : {std::pair{"head", 5}, std::pair{"worker", 3}}) {
            m_out.begin(title, cause, annotations::nodeType + " in (" + role + u')');
            once();
            for (const int container : {0, 1, 2, probeIndex})
                perContainer(container);
        }
    }

    void pathStyleStorage()
    {
        const Setting flag = m_values.at("global.aws.s3.usePathStyle");
        const Setting style = m_values.at("credentialMount.aws.createSecret.addressingStyle");
        if (m_provider.asProvider() != Provider::Aws || (!flag.isSet() && style.value != "path"))
            return;
        const Setting &cause = flag.isSet() ? flag : style;
        forBothRoles(
            Tr::tr("Path-style S3"), cause, [] {},
            [&](int container) { m_out.variable(container, "ANYSCALE_S3_USE_PATH_STYLE", "true", cause); });
    }

    void awsCredentials()
    {
        const Setting mount = m_values.at("credentialMount.aws");
        const Setting folder = mount.at("fromSecret.podMountPath");
        if (!mount.at("enabled").isSet())
            return;
        if (!m_release.has(ChartRelease::Trait::CredentialsInEveryContainer)) {
            m_out.awsCredentialsInTwoContainers(mount / "enabled", mount.at("fromSecret.name"), folder);
            return;
        }
        forBothRoles(
            Tr::tr("AWS credentials"), mount / "enabled",
            [&] { m_out.secretVolume("aws-creds", mount.at("fromSecret.name")); },
            [&](int container) {
                m_out.variable(container, "AWS_SHARED_CREDENTIALS_FILE", folder.value.text() + "/credentials", folder);
                m_out.variable(container, "AWS_CONFIG_FILE", folder.value.text() + "/config", folder);
                m_out.variable(container, "AWS_SDK_LOAD_CONFIG", "1", mount / "enabled");
                m_out.mount(container, "aws-creds", folder);
            });
    }

    void gcpCredentials()
    {
        const Setting mount = m_values.at("credentialMount.gcp");
        const Setting folder = mount.at("fromSecret.podMountPath");
        const Setting project = m_values.at("global.gcp.projectId");
        if (!mount.at("enabled").isSet())
            return;
        forBothRoles(
            Tr::tr("Google credentials"), mount / "enabled",
            [&] { m_out.secretVolume("gcp-creds", mount.at("fromSecret.name")); },
            [&](int container) {
                m_out.variable(container, "GOOGLE_APPLICATION_CREDENTIALS", folder.value.text() + "/key.json", folder);
                m_out.variable(container, "GCLOUD_PROJECT", project.bare(), project);
                m_out.mount(container, "gcp-creds", folder);
            });
    }

    void processTracing()
    {
        const Setting enabled = m_workloads / "enableProcessTracing";
        if (!enabled.isSet())
            return;
        m_out.begin(Tr::tr("Process tracing"), enabled, annotations::nodeType + " in (head, worker)");
        m_out.add("/spec/containers/0/securityContext/capabilities/add/-", "SYS_PTRACE", enabled);
    }

    const ChartRelease &m_release;
    Setting m_values;
    Setting m_workloads;
    Setting m_provider;
    PatchWriter m_out;
};

} // namespace

Value filled(const Value &first, const Value &second)
{
    Map map = first.map();
    for (const auto &[key, value] : second.map()) {
        const Value &present = first[key];
        if (present.isMap() && value.isMap())
            map.set(key, filled(present, value));
        else if (!value.isNull() && !present.isSet())
            map.set(key, value);
    }
    return {std::move(map), first.origin().isUsers() || !second.origin().isUsers() ? first.origin() : second.origin()};
}

Rendered renderNestedChart(const Values &values)
{
    return NestedChart(values).render();
}

} // namespace pw
