#pragma once

#include <QString>

namespace pw {

/// The name that Anyscale's guides give the operator's namespace, release and service account.
inline const QString operatorName = QStringLiteral("anyscale-operator");

} // namespace pw

/// Kubernetes' and Anyscale's rules for names. Each gives the rule in a sentence if the text breaks
/// it, and an empty string if not.
namespace pw::names {

/// Also the rule for annotation keys, taint keys and extended resources.
QString labelKeyProblem(const QString &key);
QString labelValueProblem(const QString &value);
/// Containers, volumes, namespaces.
QString dnsLabelProblem(const QString &name);
/// Most objects, and host names.
QString dnsNameProblem(const QString &name);
QString variableNameProblem(const QString &name);
/// The keys of a Secret or a ConfigMap.
QString dataKeyProblem(const QString &key);
QString albGroupProblem(const QString &name);
QString instanceTypeProblem(const QString &name);

/// With a dash for each run of characters that instanceTypeProblem() refuses.
QString asInstanceTypeName(QString text);

bool isIpAddress(const QString &text);
bool isLoopbackHost(const QString &host);

} // namespace pw::names
