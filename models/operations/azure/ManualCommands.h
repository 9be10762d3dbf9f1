#pragma once

#include "operations/azure/Cors.h"
#include "operations/azure/Gateway.h"

/// What an admin would type to do each step by hand, as argument lists. None holds a secret.
namespace pw::manual {

inline const QString templateFile = QStringLiteral("cloudresource.json");
inline const QString parametersFile = QStringLiteral("cloudresource.parameters.json");

/// One line for a POSIX shell.
QString line(const QStringList &command);
QString lines(const QList<QStringList> &commands);

QStringList probe(const ArmId &cloud);
QStringList whatIf(const ArmId &cloud);
QStringList createResource(const ArmId &cloud, const QString &name);
/// Prints the cldrsrc_ ID alone.
QStringList showResourceId(const ArmId &cloud, const QString &name);
QStringList deleteResource(const ArmId &cloud, const QString &name);

QStringList fetchKubeconfig(const ArmId &cluster);

/// Helm 4 applies on the server, where it conflicts with whoever has made the Gateway API's definitions.
inline const QString clientSideApply = QStringLiteral("--server-side=false");
/// Installs the controller, applies gatewayManifests() from the file, waits, and prints the address.
QList<QStringList> installGateway(const GatewaySettings &settings, const QString &manifestsFile);

/// Both are empty for a bucket that neither aws nor gcloud reaches.
QStringList readCors(const CloudResource &resource);
/// Replaces every rule by the corsDocument() in the file.
QStringList writeCors(const CloudResource &resource, const QString &file);

QStringList listOperatorPods(const QString &kubernetesNamespace);
// These start with `env ANYSCALE_HOST=…`.
QStringList anyscale(const CloudResource &resource, const QStringList &arguments);
QStringList anyscaleLogin(const CloudResource &resource);
QStringList verifyResource(const CloudResource &resource);
/// Launches a real workspace.
QStringList verifyFunctionally(const CloudResource &resource);
QStringList submitJob(const CloudResource &resource, const QString &file);

} // namespace pw::manual
