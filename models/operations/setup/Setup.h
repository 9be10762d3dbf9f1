#pragma once

#include "chart/analysis/Analysis.h"
#include "cloud/CloudResource.h"
#include "operations/azure/Gateway.h"
#include "project/Environment.h"

#include <QMap>

namespace pw {

/// The answers of a guided set-up, and how far it has come. It holds no secret.
struct Setup {
    enum class Stage { Tools, Cluster, Resource, Identity, Types, Networking, Review, Deploy, Verify };
    enum class Source { Create, Existing, Pasted };
    enum class Traffic { Nginx, LoadBalancer, Gateway };

    Stage stage = Stage::Tools;
    bool isOffline = false;
    /// The context that was last examined.
    QString examined;
    bool hasKarpenter = false;

    Source source = Source::Create;
    /// For a pasted ID, only the ID, the provider and the region are known.
    CloudResource resource;
    /// Whether the cloud of a pasted ID was made in Azure.
    bool isPastedOnAzure = true;

    /// Stands for the pools and settings that the instance types were proposed for.
    QString typesBasis;

    Traffic traffic = Traffic::Nginx;
    bool isInternal = false;
    QString group = "anyscale";
    bool hasOwnGateway = false;
    QString gatewayName = GatewaySettings().name;
    QString gatewayNamespace = operatorName;
    /// Empty for Envoy's own.
    QString gatewayChart;
    /// The load balancer's, once it is known.
    QString address;

    /// The deployed revision that the reviewed plan started from; -1 if no plan was reviewed since the last edit.
    int reviewedRevision = -1;
    /// As typed; it may start with a tilde.
    QString folder;
    /// Where the files were last written.
    QString writtenFolder;
    /// For each finished chore, a digest of what it was done with.
    QMap<QString, QString> finished;

    /// Stand in for what only deploying brings, in previews, plans and the script.
    static inline const QString pendingId = "cldrsrc_knownafterthedeployment000";
    static inline const QString pendingAddress = "known-after-the-deployment.invalid";

    static Setup from(const Value &stored);
    [[nodiscard]] Value toValue() const;
    bool operator==(const Setup &) const = default;

    [[nodiscard]] bool isOnAzure() const { return source != Source::Pasted || isPastedOnAzure; }
    [[nodiscard]] bool usesExtension() const
    {
        return source != Source::Pasted && resource.isAzure() && !resource.aksCluster.isEmpty();
    }
    [[nodiscard]] bool needsAzure() const { return source == Source::Create || usesExtension(); }
    [[nodiscard]] bool mayUseLoadBalancerController() const { return resource.knownProvider() == Provider::Aws; }
    [[nodiscard]] bool needsToken() const { return resource.knownProvider() == Provider::Generic; }
    /// The listeners that Podwright writes have Azure's hostnames.
    [[nodiscard]] bool installsGateway() const { return traffic == Traffic::Gateway && !hasOwnGateway && isOnAzure(); }
    /// For an environment that the answers have been applied to.
    [[nodiscard]] GatewaySettings gateway(const Environment &environment) const;

    void chooseProvider(const QString &provider);
    void chooseSource(Source chosen);
    void chooseTraffic(Traffic chosen);

    /// The input with the values, the target and the cloud resource that follow from the answers. Other values stay.
    [[nodiscard]] Result<Environment> appliedTo(Environment input) const;
    /// The same answers with the stand-ins for what is not known yet.
    [[nodiscard]] Setup anticipated() const;
    /// Without those about what deploying will fill in.
    [[nodiscard]] Findings relevant(Findings findings) const;
    /// Why the set-up cannot go on from its stage; empty if it can.
    [[nodiscard]] QString objection(const Environment &environment, const Analysis &analysis,
                                    const Findings &findings) const;
    [[nodiscard]] bool lacksToken(const Analysis &analysis) const;
};

/// What a new set-up starts from.
Environment emptySetupInput();

} // namespace pw
