#pragma once

#include "project/Environment.h"
#include "remote/kube/KubeConfig.h"

namespace pw {

/// The bucket and the identity that one cluster's operator needs. What is empty is looked up or proposed.
struct AccessSpec {
    Provider provider = Provider::Generic;
    /// The AWS account, the Google project or the Azure subscription.
    QString owner;
    /// On Azure, the cluster's resource group, where new things go.
    QString group;
    QString cluster;
    QString region;
    /// The AWS profile that the kubeconfig signs in with.
    QString profile;
    /// The cluster's OIDC issuer, on EKS and AKS.
    QString issuer;
    /// Bare names. On Azure, the bucket is a container in a storage account of this name.
    QString bucket;
    QString container = "anyscale";
    QString identity;
    QString kubernetesNamespace = operatorName;
    QString serviceAccount = operatorName;
    /// The console's address, which the CORS rule allows.
    QString origin = anyscaleControlPlane;

    /// For the resource's own bucket and identity, if it names them, and the operator of this environment.
    static AccessSpec of(const CloudResource &resource, const Environment &environment);

    /// Takes a name, an ARN, an ARM ID, or the name that eksctl or gcloud gives a context. Empty text changes nothing.
    void takeCluster(const QString &text);
    /// The same from a context, whose sign-in may tell more than its name.
    void takeContext(const KubeContext &context);
    /// Both take a bare name, or the form that a cloud resource has.
    void takeBucket(const QString &text);
    void takeIdentity(const QString &text);

    /// With names where it has none. They follow from the cluster alone, so a second run finds what the first made.
    [[nodiscard]] AccessSpec named() const;
    /// Fails with "usage" for a name that the cloud would refuse.
    [[nodiscard]] Result<void> validate() const;
    [[nodiscard]] QString subject() const;
    /// As a cloud resource names it.
    [[nodiscard]] QString bucketUri() const;
    [[nodiscard]] Map toMap() const;
};

} // namespace pw
