#include "support/AdmissionWebhook.h"

#include "base/Json.h"

namespace pw::test {

AdmissionWebhook::AdmissionWebhook(const LabCluster &cluster)
    : m_server([this](const LoopbackServer::Request &request) { return review(request); }, cluster.file("lab.crt"),
               cluster.file("lab.key"))
{}

void AdmissionWebhook::deny(const QString &message, bool sparesDryRuns)
{
    const std::scoped_lock lock(m_mutex);
    m_denial = message;
    m_sparesDryRuns = sparesDryRuns;
}

int AdmissionWebhook::reviewCount() const
{
    const std::scoped_lock lock(m_mutex);
    return m_reviewCount;
}

HttpReply AdmissionWebhook::review(const LoopbackServer::Request &request)
{
    const Value asked = parseJson(request.body).value_or(Value())["request"];
    const std::scoped_lock lock(m_mutex);
    ++m_reviewCount;
    const bool isAllowed = m_denial.isEmpty() || (m_sparesDryRuns && asked["dryRun"].toBool());
    Map response{{"uid", asked["uid"]}, {"allowed", isAllowed}};
    if (!isAllowed)
        response.set("status", Map{{"code", 400}, {"message", m_denial}});
    const Value answer =
        Map{{"apiVersion", "admission.k8s.io/v1"}, {"kind", "AdmissionReview"}, {"response", response}};
    return {.status = 200, .body = toJson(answer).toUtf8()};
}

} // namespace pw::test
