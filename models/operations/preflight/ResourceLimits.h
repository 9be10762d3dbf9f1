#pragma once

#include "operations/preflight/Objections.h"

namespace pw {

/// The pod with the requests and limits that the API server and these LimitRanges fill in.
Value withDefaultResources(const Value &pod, const List &limitRanges);

/// What the LimitRanges refuse in the pod, and what they add to it.
std::vector<Objection> limitRangeObjections(const Value &pod, const List &limitRanges);

/// Whether the pod, which has its default resources, fits each ResourceQuota: at all, and unless it `exists`, now.
std::vector<Objection> quotaObjections(const Value &pod, bool exists, const List &quotas);

/// Whether the quotas have room for this many more objects of a resource, such as "secrets" or "jobs.batch".
std::vector<Objection> objectCountObjections(const QString &resource, int count, const List &quotas);

} // namespace pw
