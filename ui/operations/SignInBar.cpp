#include "operations/SignInBar.h"

#include "widgets/FormDialog.h"

namespace pw {

SignInBar::SignInBar(AzureSession &session)
    : m_session(session), m_state(parts::label()), m_subscriptions(parts::narrowComboBox("subscription")),
      m_signIn(parts::pushButton("signIn", tr("Sign in…"), this, [this] { askHow(); })),
      m_signOut(parts::pushButton("signOut", tr("Sign out"), this, [this] { m_session.signOut(); })),
      m_task(new TaskView("signInTask"))
{
    m_state->setBuddy(m_subscriptions);
    m_subscriptions->setAccessibleName(tr("Subscription"));
    QHBoxLayout *top = parts::row({m_state, m_subscriptions, m_signIn, m_signOut});
    top->setStretch(1, 1);
    top->setAlignment(m_signIn, Qt::AlignLeft);
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(theme::tight);
    layout->addLayout(top);
    layout->addWidget(m_task);
    top->addStretch();
    m_task->disableWhileBusy(m_signIn);
    connect(m_subscriptions, &QComboBox::activated, this,
            [this] { m_session.setSubscription(m_subscriptions->currentData().toString()); });
    connect(&session, &AzureSession::changed, this, &SignInBar::refresh);
    refresh();
}

void SignInBar::refresh()
{
    const bool isSignedIn = m_session.isSignedIn();
    m_state->setText(isSignedIn ? tr("Azure subscription") : tr("Not signed in to Azure."));
    m_signIn->setVisible(!isSignedIn);
    m_signOut->setVisible(isSignedIn);
    m_subscriptions->setVisible(isSignedIn);
    m_subscriptions->clear();
    for (const AzureItem &subscription : m_session.subscriptions())
        m_subscriptions->addItem(subscription.title(), subscription.id);
    m_subscriptions->setCurrentIndex(m_subscriptions->findData(m_session.subscription()));
    m_task->report(Severity::Info, {});
}

void SignInBar::askHow()
{
    const SignIn &last = m_session.lastSignIn();
    auto *dialog = new FormDialog(this, "signInDialog", tr("Sign in to Azure"), tr("Sign in"));
    QComboBox *method =
        parts::comboBox("method", {tr("Azure CLI (az login)"), tr("Device code"), tr("Service principal")});
    QLabel *help = parts::label();
    help->setForegroundRole(QPalette::PlaceholderText);
    dialog->form()->addRow(tr("&Method"), method);
    dialog->form()->addRow(QString(), help);
    const auto addField = [dialog](const char *name, const QString &label, const QString &text) {
        auto *edit = new QLineEdit(text);
        edit->setObjectName(name);
        dialog->form()->addRow(label, edit);
        return edit;
    };
    QLineEdit *tenant = addField("tenant", tr("&Tenant"), last.tenant);
    QLineEdit *client = addField("clientId", tr("&Client ID"), last.clientId);
    QLineEdit *secret = addField("secret", tr("Client &secret"), {});
    QLineEdit *endpoint = addField("armEndpoint", tr("ARM &endpoint"), last.armEndpoint);
    secret->setEchoMode(QLineEdit::Password);
    const auto showMethod = [=](int index) {
        help->setText(QStringList{tr("Uses the account that az is signed in to."),
                                  tr("Needs an app registration that allows public clients."),
                                  tr("The secret stays in memory until you sign out.")}[index]);
        tenant->setEnabled(index > 0);
        client->setEnabled(index > 0);
        secret->setEnabled(index > 1);
    };
    connect(method, &QComboBox::currentIndexChanged, dialog, showMethod);
    method->setCurrentIndex(static_cast<int>(last.method));
    showMethod(method->currentIndex());
    dialog->ask([=, this] {
        const SignIn how{static_cast<SignIn::Method>(method->currentIndex()),
                         endpoint->text(),
                         {},
                         tenant->text().trimmed(),
                         client->text().trimmed(),
                         secret->text()};
        return how.checked().map([&](const SignIn &) {
            m_task->runner().start(
                tr("Signing in…"), TaskRunner::Effect::Reads,
                [how](const Task &task) { return AzureSession::signIn(how, task); },
                [this](const AzureSession::Account &account) { m_session.begin(account); });
        });
    });
}

} // namespace pw
