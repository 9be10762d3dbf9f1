#pragma once

#include <QString>

/// The annotations that the operator puts on its objects, and that patch selectors test.
namespace pw::annotations {

inline const QString marketType = QStringLiteral("anyscale.com/market-type");
inline const QString instanceType = QStringLiteral("anyscale.com/instance-type");
inline const QString nodeType = QStringLiteral("anyscale.com/ray-node-type");
inline const QString zone = QStringLiteral("anyscale.com/zone");
inline const QString acceleratorType = QStringLiteral("anyscale.com/accelerator-type");
inline const QString iamMapping = QStringLiteral("anyscale.com/iam-mapping");

inline const QString ingressType = QStringLiteral("anyscale.com/ingress-type");
inline const QString canaryExists = QStringLiteral("anyscale.com/canary-exists");
inline const QString primaryService = QStringLiteral("anyscale.com/primary-svc");
inline const QString primaryWeight = QStringLiteral("anyscale.com/primary-weight");
inline const QString canaryService = QStringLiteral("anyscale.com/canary-svc");
inline const QString canaryWeight = QStringLiteral("anyscale.com/canary-weight");
inline const QString bearerToken = QStringLiteral("anyscale.com/bearer-token");
inline const QString ingressAddress = QStringLiteral("anyscale.com/ingress-address");

inline const QString nginxCanary = QStringLiteral("nginx.ingress.kubernetes.io/canary");
inline const QString nginxCanaryWeight = QStringLiteral("nginx.ingress.kubernetes.io/canary-weight");
inline const QString albPrefix = QStringLiteral("alb.ingress.kubernetes.io/");

} // namespace pw::annotations
