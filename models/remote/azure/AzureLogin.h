#pragma once

#include "remote/Http.h"

#include <QDateTime>

#include <mutex>

namespace pw {

/// How to get tokens, and where they go. It comes from the user, never from an opened file.
struct SignIn {
    enum class Method { Cli, DeviceCode, ServicePrincipal };

    Method method = Method::Cli;
    QString armEndpoint = "https://management.azure.com";
    /// Empty for the one that belongs to the ARM endpoint.
    QString loginEndpoint;
    /// These three are not for Method::Cli, and the secret is only for a service principal.
    QString tenant;
    QString clientId;
    QString secret;

    /// With both endpoints spelt out. Fails with "usage", also for plain http to anywhere but loopback.
    [[nodiscard]] Result<SignIn> checked() const;
    bool operator==(const SignIn &) const = default;
};

/// The tokens of one sign-in, renewed as they expire and kept in memory only. Threads may share it.
class AzureLogin {
public:
    explicit AzureLogin(SignIn signIn) : m_signIn(std::move(signIn)) {}

    [[nodiscard]] const SignIn &signIn() const { return m_signIn; }
    /// The subscription, which may be empty, tells az the tenant. A device code is announced as the task's step.
    /// Fails with "sign-in" or "program-missing".
    [[nodiscard]] Result<QString> token(const QString &subscription, const Task &task);
    /// For a token that ARM has refused.
    void forget(const QString &token);
    /// The one that az is set to, once it has been asked for a token without one; else empty.
    [[nodiscard]] QString defaultSubscription();

private:
    struct Token {
        QString text;
        QDateTime expiry;
        QString subscription;
    };
    using Form = QList<std::pair<QString, QString>>;

    [[nodiscard]] Result<Token> fromCli(const QString &subscription, const Task &task) const;
    [[nodiscard]] Result<Token> fromEntra(const Task &task);
    [[nodiscard]] Result<Value> byDeviceCode(const Task &task) const;
    /// The reply, also where it is a refusal.
    [[nodiscard]] Result<Value> post(const QString &call, Form form, const Task &task) const;
    [[nodiscard]] Error refusal(const Value &reply) const;
    [[nodiscard]] QString scope() const;

    SignIn m_signIn;
    std::mutex m_mutex;
    QHash<QString, Token> m_tokens;
    QString m_refreshToken;
};

} // namespace pw
