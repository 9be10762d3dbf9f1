#include "remote/Http.h"

#include "base/Tr.h"
#include "remote/Proxy.h"

#include <QDateTime>
#include <QUrl>

#include <curl/curl.h>

namespace pw {
namespace {

/// A page of 500 large pods is a fraction of this.
constexpr qsizetype largestReply = 256LL << 20;

class Exchange {
public:
    Exchange(const HttpRequest &request, const Task &task)
        : m_request(request), m_task(task), m_url(request.url), m_handle(curl_easy_init(), curl_easy_cleanup),
          m_headers(nullptr, curl_slist_free_all), m_route(nullptr, curl_slist_free_all)
    {}

    Result<HttpReply> run()
    {
        setTarget();
        setProxy();
        setTls();
        setContent();
        setCallbacks();
        const CURLcode code = curl_easy_perform(m_handle.get());
        if (code != CURLE_OK)
            return failure(errorOf(code));
        return std::move(m_reply);
    }

private:
    using StringList = std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)>;

    template<class T>
    void set(CURLoption option, T value)
    {
        curl_easy_setopt(m_handle.get(), option, value);
    }

    static void append(StringList &list, const QByteArray &item)
    {
        list.reset(curl_slist_append(list.release(), item.constData()));
    }

    void setTarget()
    {
        QByteArray url = m_request.url.toUtf8();
        if (const QString &name = m_request.tls.serverName; !name.isEmpty() && m_url.scheme() == u"https") {
            // libcurl checks the URL's host, so the URL gets the name and the connection goes to the host.
            const QString host = m_url.host().contains(u':') ? u'[' + m_url.host() + u']' : m_url.host();
            append(m_route, ("::" + host + u':').toUtf8());
            set(CURLOPT_CONNECT_TO, m_route.get());
            append(m_headers, "Host: " + m_url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toUtf8());
            QUrl renamed = m_url;
            renamed.setHost(name);
            url = renamed.toEncoded();
        }
        set(CURLOPT_URL, url.constData());
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_TIMEOUT_MS, static_cast<long>(m_request.timeout.count()));
    }

    /// Chosen here, because libcurl would match no_proxy against the TLS server name.
    void setProxy()
    {
        QString proxy = m_request.proxy.isEmpty() ? environmentProxyFor(m_url) : m_request.proxy;
        // To Go, socks5 means what libcurl calls socks5h: the proxy resolves the name.
        if (proxy.startsWith(u"socks5://", Qt::CaseInsensitive))
            proxy.insert(proxy.indexOf(u':'), u'h');
        set(CURLOPT_PROXY, proxy.toUtf8().constData());
        set(CURLOPT_NOPROXY, "");
    }

    void setTls()
    {
        const auto setBlob = [this](CURLoption option, QByteArray pem) {
            curl_blob blob{pem.data(), static_cast<size_t>(pem.size()), CURL_BLOB_COPY};
            if (!pem.isEmpty())
                set(option, &blob);
        };
        const Tls &tls = m_request.tls;
        setBlob(CURLOPT_CAINFO_BLOB, tls.authorities);
        setBlob(CURLOPT_SSLCERT_BLOB, tls.certificate);
        setBlob(CURLOPT_SSLKEY_BLOB, tls.key);
        if (!tls.authorities.isEmpty())
            set(CURLOPT_CAPATH, static_cast<const char *>(nullptr));
        set(CURLOPT_SSL_VERIFYPEER, tls.skipsVerification ? 0L : 1L);
        set(CURLOPT_SSL_VERIFYHOST, tls.skipsVerification ? 0L : 2L);
    }

    void setContent()
    {
        set(CURLOPT_CUSTOMREQUEST, m_request.method.constData());
        if (!m_request.body.isEmpty() || m_request.method.startsWith('P')) {
            set(CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(m_request.body.size()));
            set(CURLOPT_POSTFIELDS, m_request.body.constData());
        }
        for (QByteArray header : m_request.headers + QByteArrayList{"Expect:"})
            append(m_headers, header.replace('\r', "").replace('\n', ""));
        set(CURLOPT_HTTPHEADER, m_headers.get());
        set(CURLOPT_USERAGENT, "podwright/" PODWRIGHT_VERSION);
        // A proxy that compresses would hold a stream back until its buffer is full.
        if (!m_request.receive)
            set(CURLOPT_ACCEPT_ENCODING, "");
    }

    void setCallbacks()
    {
        set(CURLOPT_ERRORBUFFER, m_detail.data());
        set(CURLOPT_WRITEDATA, this);
        set(CURLOPT_WRITEFUNCTION, &onBody);
        set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
        set(CURLOPT_HEADERDATA, this);
        set(CURLOPT_HEADERFUNCTION, &onHeader);
        set(CURLOPT_XFERINFODATA, &m_task);
        set(CURLOPT_XFERINFOFUNCTION, &onProgress);
        set(CURLOPT_NOPROGRESS, 0L);
    }

    [[nodiscard]] bool isStreaming() const { return m_request.receive && m_reply.succeeded(); }

    static size_t onBody(const char *data, size_t /*one*/, size_t size, Exchange *exchange)
    {
        const QByteArrayView piece(data, static_cast<qsizetype>(size));
        if (exchange->isStreaming())
            exchange->m_request.receive(piece);
        else
            exchange->m_reply.body.append(piece);
        return exchange->m_reply.body.size() > largestReply ? 0 : size;
    }

    static size_t onHeader(const char *data, size_t /*one*/, size_t size, Exchange *exchange)
    {
        HttpReply &reply = exchange->m_reply;
        const QByteArray line(data, static_cast<qsizetype>(size));
        if (const qsizetype colon = line.indexOf(':'); line.startsWith("HTTP/")) {
            reply.headers.clear();
            reply.status = line.simplified().split(' ').value(1).toInt();
        } else if (colon > 0) {
            QByteArray &value = reply.headers[line.left(colon).toLower()];
            value += (value.isEmpty() ? "" : ", ") + line.mid(colon + 1).trimmed();
        } else if (line.trimmed().isEmpty() && exchange->isStreaming()) {
            exchange->m_request.receive({});
        }
        return size;
    }

    static int onProgress(const Task *task, curl_off_t /*toRead*/, curl_off_t /*read*/, curl_off_t /*toWrite*/,
                          curl_off_t /*written*/)
    {
        return task->isStopped() ? 1 : 0;
    }

    [[nodiscard]] Error errorOf(CURLcode code) const
    {
        const QString server = m_url.adjusted(QUrl::RemoveUserInfo).authority();
        // libcurl may quote a proxy's URL, password and all.
        const QString detail =
            Redactor::of(QStringList())
                .masked(QString::fromUtf8(m_detail[0] != 0 ? m_detail.data() : curl_easy_strerror(code)));
        switch (code) {
        case CURLE_ABORTED_BY_CALLBACK:
            return cancelled();
        case CURLE_OPERATION_TIMEDOUT: {
            const auto seconds = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(m_request.timeout).count());
            return {"timeout", Tr::tr("%1 did not answer within %n second(s).", nullptr, seconds).arg(server),
                    Tr::tr("Check the network, the VPN and the proxy, and try again.")};
        }
        case CURLE_PEER_FAILED_VERIFICATION:
            return {"tls", Tr::tr("The certificate of %1 is not trusted (%2).").arg(server, detail),
                    Tr::tr("Check that the certificate authority belongs to this server.")};
        case CURLE_SSL_CONNECT_ERROR:
        case CURLE_SSL_CERTPROBLEM:
        case CURLE_SSL_CACERT_BADFILE:
            return {"tls", Tr::tr("No TLS connection to %1 could be made (%2).").arg(server, detail),
                    Tr::tr("Check the address and the certificates.")};
        case CURLE_URL_MALFORMAT:
        case CURLE_UNSUPPORTED_PROTOCOL:
        case CURLE_COULDNT_RESOLVE_HOST:
        case CURLE_COULDNT_RESOLVE_PROXY:
        case CURLE_COULDNT_CONNECT:
        case CURLE_PROXY:
            return {"unreachable", Tr::tr("Cannot connect to %1 (%2).").arg(server, detail),
                    Tr::tr("Check that it is running, and the address, the VPN and the proxy.")};
        default:
            return {"connection-lost", Tr::tr("The connection to %1 broke (%2).").arg(server, detail),
                    Tr::tr("Try again.")};
        }
    }

    const HttpRequest &m_request;
    const Task &m_task;
    QUrl m_url;
    HttpReply m_reply;
    std::array<char, CURL_ERROR_SIZE> m_detail{};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> m_handle;
    StringList m_headers;
    StringList m_route;
};

} // namespace

std::optional<std::chrono::seconds> HttpReply::retryAfter() const
{
    QString text = QString::fromLatin1(headers.value("retry-after"));
    bool isNumber = false;
    if (const int seconds = text.toInt(&isNumber); isNumber)
        return std::chrono::seconds(std::max(seconds, 0));
    const QDateTime date = QDateTime::fromString(text.replace("GMT", "+0000"), Qt::RFC2822Date);
    if (!date.isValid())
        return std::nullopt;
    return std::chrono::seconds(std::max<qint64>(QDateTime::currentDateTimeUtc().secsTo(date), 0));
}

Result<HttpReply> sendHttp(const HttpRequest &request, const Task &task)
{
    if (task.isStopped())
        return failure(cancelled());
    // curl_easy_init() would do this too, but not safely from several threads at once.
    [[maybe_unused]] static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
    return Exchange(request, task).run();
}

QString urlEncoded(const QString &text)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(text));
}

} // namespace pw
