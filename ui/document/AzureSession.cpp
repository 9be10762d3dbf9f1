#include "document/AzureSession.h"

namespace pw {

Result<AzureSession::Account> AzureSession::signIn(const SignIn &how, const Task &task)
{
    return ArmClient::open(how).and_then([&](const ArmClient &arm) {
        return listSubscriptions(arm, task).and_then([&](const AzureItems &subscriptions) -> Result<Account> {
            if (subscriptions.empty())
                return failure("sign-in", tr("This account sees no subscription."), tr("Sign in to another tenant."));
            return Account{how, arm, subscriptions};
        });
    });
}

void AzureSession::begin(const Account &account)
{
    m_account = account;
    m_last = account.signIn;
    m_last.secret.clear();
    if (std::ranges::count(account.subscriptions, m_subscription, &AzureItem::id) == 0)
        m_subscription = account.subscriptions.front().id;
    emit changed();
}

void AzureSession::signOut()
{
    m_account.reset();
    m_subscription.clear();
    emit changed();
}

Result<ArmClient> AzureSession::client() const
{
    if (m_account)
        return m_account->arm;
    return failure("sign-in", tr("Sign in to Azure first."));
}

void AzureSession::setSubscription(const QString &subscription)
{
    if (std::exchange(m_subscription, subscription) != subscription)
        emit changed();
}

} // namespace pw
