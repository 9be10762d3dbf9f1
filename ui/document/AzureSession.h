#pragma once

#include "operations/azure/Directory.h"

#include <QObject>

namespace pw {

/// The Azure sign-in of one window, and the subscription that its lists come from. Nothing of it is stored.
class AzureSession : public QObject {
    Q_OBJECT

public:
    /// A sign-in that Azure has accepted.
    struct Account {
        SignIn signIn;
        ArmClient arm;
        AzureItems subscriptions;
    };

    /// Blocks, so it is for a TaskRunner. Its result goes to begin().
    [[nodiscard]] static Result<Account> signIn(const SignIn &how, const Task &task);

    void begin(const Account &account);
    void signOut();

    [[nodiscard]] bool isSignedIn() const { return m_account.has_value(); }
    /// Fails with "sign-in" while signed out.
    [[nodiscard]] Result<ArmClient> client() const;
    /// The last sign-in, without its secret; before any, az and the public cloud.
    [[nodiscard]] const SignIn &lastSignIn() const { return m_last; }
    [[nodiscard]] AzureItems subscriptions() const { return m_account ? m_account->subscriptions : AzureItems(); }
    /// Its GUID; empty while signed out.
    [[nodiscard]] const QString &subscription() const { return m_subscription; }
    void setSubscription(const QString &subscription);

signals:
    /// The sign-in or the subscription is different.
    void changed();

private:
    std::optional<Account> m_account;
    SignIn m_last;
    QString m_subscription;
};

} // namespace pw
