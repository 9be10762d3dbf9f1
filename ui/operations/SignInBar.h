#pragma once

#include "document/AzureSession.h"
#include "widgets/TaskView.h"

namespace pw {

/// Signs the window in to Azure and chooses the subscription. Any number of them can show one session.
class SignInBar : public QWidget {
    Q_OBJECT

public:
    /// Its parts are named "signIn", "signOut" and "subscription", and its dialog "signInDialog".
    explicit SignInBar(AzureSession &session);

    /// Opens the dialog, as the button does.
    void askHow();

private:
    void refresh();

    AzureSession &m_session;
    QLabel *m_state;
    QComboBox *m_subscriptions;
    QPushButton *m_signIn;
    QPushButton *m_signOut;
    TaskView *m_task;
};

} // namespace pw
