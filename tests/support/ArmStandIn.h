#pragma once

#include "cloud/CloudResource.h"
#include "remote/azure/ArmClient.h"
#include "support/ArmWorld.h"
#include "support/LoopbackServer.h"

#include <QRegularExpression>

namespace pw::test {

/// Azure Resource Manager and Microsoft Entra on loopback. It has one subscription "Research" with the cloud "larch",
/// the AKS cluster "aks-west", the identity "ray-operator" and the storage account "larchstore" with the container
/// "artifacts". Lists come in pages of two, and an operation ends after a few more requests.
class ArmStandIn {
public:
    static inline const QString subscription = "5a0c7e31-84d2-4b9f-9c16-e7f3b2a8d540";
    static inline const QString providers = "/subscriptions/" + subscription + "/resourceGroups/rg-larch/providers/";
    static inline const QString cloudId = providers + "Anyscale.Platform/clouds/larch";
    static inline const QString clusterId = providers + "Microsoft.ContainerService/managedClusters/aks-west";
    static inline const QString extensionId =
        clusterId + "/providers/Microsoft.KubernetesConfiguration/extensions/anyscaleoperator";
    static inline const QString identityId =
        providers + "Microsoft.ManagedIdentity/userAssignedIdentities/ray-operator";
    static inline const QString storageId = providers + "Microsoft.Storage/storageAccounts/larchstore";
    static inline const QString termsId =
        "/subscriptions/" + subscription
        + "/providers/Microsoft.MarketplaceOrdering/offerTypes/virtualmachine/publishers/"
          "anyscale1750870039553/offers/anyscale-operator-aks/plans/%1/agreements/current";
    static inline const QString principalId = "d83f60b7-19ac-4e52-8b74-c5a2097e3d16";
    static inline const QString clientId = "7c1e9a42-5b3d-4f68-a0d7-2e94c6b81f35";
    static inline const QString clientSecret = "planted secret&+=4711";

    /// How a long operation tells where to follow it.
    enum class Style { AsyncOperation, Location, ProvisioningState };

    struct Settings {
        Style style = Style::AsyncOperation;
        bool hasRole = true;
        bool hasApiVersion = true;
        /// While this is set, no change comes to its end.
        bool holdsOperations = false;
        int tokenSeconds = 3600;
        /// For az, which has versions of its own.
        bool takesAnyVersion = false;
    };

    ArmStandIn();

    [[nodiscard]] const QString &url() const { return m_server.url(); }
    /// As a service principal, so that no az is needed.
    [[nodiscard]] SignIn signIn() const;
    [[nodiscard]] ArmClient client() const;
    /// A sound resource for the cloud, not yet created.
    static CloudResource sample(const QString &provider = "Azure");

    void configure(const Settings &settings);
    /// Reads or changes what it holds.
    void visit(const std::function<void(ArmWorld &)> &visitor);
    [[nodiscard]] Value object(const QString &id);
    [[nodiscard]] int creations();
    /// The requests so far whose "METHOD target" matches the pattern.
    [[nodiscard]] int count(const QString &pattern);
    /// The body of the last such request.
    [[nodiscard]] Value lastBody(const QString &pattern);
    /// Refuses every token that it has seen.
    void expireTokens();

    /// Answers the next `times` requests that match with this instead. With `isApplied` they take effect first.
    void intercept(const QString &pattern, const HttpReply &reply, int times = 1, bool isApplied = false);
    /// Answers the next such request with one of Microsoft's examples among the shared cases. Its links lead here.
    void replay(const QString &pattern, const QString &example, int status);
    static HttpReply reply(int status, const Value &body = {});
    /// For another server to stand in front of this one.
    HttpReply serve(const LoopbackServer::Request &request);

private:
    struct Interception {
        QRegularExpression pattern;
        HttpReply reply;
        int times = 0;
        bool isApplied = false;
    };
    struct Operation {
        int ticksLeft = 0;
        std::function<Value()> complete;
        /// The error of a change, or the result of a question.
        Value outcome;
    };

    HttpReply route(const LoopbackServer::Request &request);
    HttpReply grantToken(const LoopbackServer::Request &request);
    HttpReply read(const QString &path, const QString &target);
    HttpReply preview(const QString &path, const Value &body);
    HttpReply write(const QByteArray &method, const QString &path, const Value &body);
    [[nodiscard]] HttpReply poll(const QString &path) const;
    [[nodiscard]] QByteArray linkToLastOperation(const char *kind) const;

    std::mutex m_mutex;
    ArmWorld m_world;
    Settings m_settings;
    QStringList m_requests;
    QByteArrayList m_bodies;
    QHash<QByteArray, bool> m_isExpired;
    int m_devicePolls = 0;
    std::vector<Interception> m_interceptions;
    std::vector<Operation> m_operations;
    LoopbackServer m_server;
};

} // namespace pw::test
