#pragma once

#include "remote/Task.h"

namespace pw {

struct Tls {
    /// PEM. With none, the system's authorities are trusted.
    QByteArray authorities;
    QByteArray certificate;
    QByteArray key;
    /// The name that the server's certificate must have, if not the URL's host.
    QString serverName;
    /// Only ever because the user's kubeconfig says so.
    bool skipsVerification = false;

    bool operator==(const Tls &) const = default;
};

struct HttpRequest {
    QByteArray method = "GET";
    /// Already percent-encoded.
    QString url;
    /// Each as "Name: value".
    QByteArrayList headers;
    QByteArray body;
    Tls tls;
    /// If empty, the environment's proxy is used, except for loopback.
    QString proxy;
    std::chrono::milliseconds timeout = std::chrono::seconds(30);
    /// If set, a successful reply's body is not kept but handed over as it comes, beginning with an empty piece.
    std::function<void(QByteArrayView piece)> receive;
};

struct HttpReply {
    int status = 0;
    /// By lower-case name. The values of a repeated header are joined by commas.
    QHash<QByteArray, QByteArray> headers;
    QByteArray body;

    [[nodiscard]] bool succeeded() const { return status / 100 == 2; }
    /// The Retry-After header, in seconds or as a date.
    [[nodiscard]] std::optional<std::chrono::seconds> retryAfter() const;
};

/// One exchange. Any status is a reply, and redirects are not followed, so a token goes only where it is sent.
/// Fails with "cancelled", "timeout", "tls", "unreachable" (nothing was sent) or "connection-lost".
[[nodiscard]] Result<HttpReply> sendHttp(const HttpRequest &request, const Task &task);

/// Text as one segment of a URL's path or as a value in its query.
QString urlEncoded(const QString &text);

} // namespace pw
