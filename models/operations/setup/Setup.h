#pragma once

#include "chart/analysis/Analysis.h"
#include "cloud/CloudResource.h"
#include "operations/access/AccessSpec.h"
#include "operations/azure/Gateway.h"
#include "project/Environment.h"

#include <QMap>

namespace pw {

/// The answers of a guided set-up, and how far it has come. It holds no secret.
struct Setup {
    enum class Stage { Tools, Cluster, Resource, Identity, Types, Networking, Review, Deploy, Verify };
    /// Create and Existing are for a cloud on Azure, and Register for one elsewhere. Drafts store the numbers.
    enum class Source { Create, Existing, Pasted, Register };
    enum class Traffic { Nginx, LoadBalancer, Gateway };

    Stage stage = Stage::Tools;
    bool isOffline = false;
    /// The context that was last examined.
    QString examined;
    bool hasKarpenter = false;

    Source source = Source::Create;
    /// For a pasted ID, only the ID, the provider and the region are known.
    CloudResource resource;
    /// Whether the bucket and the identity are made or completed, rather than taken as the resource names them.
    bool makesAccess = false;
    /// The cluster as AccessSpec takes it, and the AWS profile of its context.
    QString cluster;
    QString profile;
    /// Empty for the proposed names.
    QString bucketName;
    QString identityName;

    /// Stands for the pools and settings that the instance types were proposed for.
    QString typesBasis;

    Traffic traffic = Traffic::Nginx;
    bool isInternal = true;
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
    /// The project file that gets this set-up as one more environment, and that environment's name. The folder is then
    /// one of that name beside the project file.
    QString project;
    QString environment;
    /// Where the files were last written.
    QString writtenFolder;
    /// For each finished chore, a digest of what it was done with.
    QMap<QString, QString> finished;

    /// Stand in for what only deploying brings, in previews, plans and the script.
    static inline const QString pendingId = "cldrsrc_knownafterthedeployment000";
    static inline const QString pendingAddress = "known-after-the-deployment.invalid";
    static inline const QString pendingClientId = "ffffffff-ffff-4fff-8fff-fffffffffff2";

    static Setup from(const Value &stored);
    [[nodiscard]] Value toValue() const;
    bool operator==(const Setup &) const = default;

    [[nodiscard]] bool makesResource() const { return source == Source::Create || source == Source::Register; }
    [[nodiscard]] bool mayMakeAccess() const { return makesResource() && isPublicCloud(resource.knownProvider()); }
    [[nodiscard]] bool preparesAccess() const { return makesAccess && mayMakeAccess(); }
    [[nodiscard]] bool usesExtension() const
    {
        return source != Source::Pasted && resource.isAzure() && resource.isInArm() && !resource.aksCluster.isEmpty();
    }
    [[nodiscard]] bool needsAzure() const
    {
        return source == Source::Create || usesExtension() || (preparesAccess() && resource.isAzure());
    }
    [[nodiscard]] bool mayUseLoadBalancerController() const { return resource.knownProvider() == Provider::Aws; }
    [[nodiscard]] bool needsToken() const { return resource.knownProvider() == Provider::Generic; }
    [[nodiscard]] bool installsGateway() const { return traffic == Traffic::Gateway && !hasOwnGateway; }
    /// A stand-in that has the form of this provider's identities.
    [[nodiscard]] QString pendingIdentity() const;
    [[nodiscard]] AccessSpec access(const Environment &input) const;
    /// For an environment that the answers have been applied to.
    [[nodiscard]] GatewaySettings gateway(const Environment &input) const;
    /// Empty for any other way in. Fails for a group that the controller would refuse.
    [[nodiscard]] Result<List> loadBalancerPatches() const;

    void chooseProvider(const QString &provider);
    void chooseSource(Source chosen);
    void chooseTraffic(Traffic chosen);
    /// After another name or way was chosen for them, the bucket and the identity that were found no longer hold.
    void forgetAccess();

    /// The input with the values, the target and the cloud resource that follow from the answers. Other values stay.
    /// The set-up's own values file is the last; those before it are shared by the project.
    [[nodiscard]] Result<Environment> appliedTo(Environment input) const;
    /// The same answers with the stand-ins for what is not known yet.
    [[nodiscard]] Setup anticipated() const;
    /// Without those about what deploying will fill in.
    [[nodiscard]] Findings relevant(Findings findings) const;
    /// Why the set-up cannot go on from its stage; empty if it can.
    [[nodiscard]] QString objection(const Environment &input, const Analysis &analysis, const Findings &findings) const;
    [[nodiscard]] bool lacksToken(const Analysis &analysis) const;
};

/// What a new set-up starts from: an empty values file, over what the project at this path shares, if there is one.
[[nodiscard]] Result<Environment> startOfSetup(const QString &project = {});

} // namespace pw
