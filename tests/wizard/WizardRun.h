#pragma once

#include "operations/setup/Setup.h"
#include "remote/azure/AzureLogin.h"
#include "ui/Session.h"

namespace pw::test {

/// The guided set-up in a real window, with a count of what had to be typed.
class WizardRun {
public:
    /// With a draft, as a crash leaves it in the settings, the set-up resumes.
    explicit WizardRun(const QString &kubeconfig = {}, const QString &draft = {});

    void type(const QString &names, const QString &text);
    /// The item of a list that starts like this.
    void pick(const QString &names, const QString &start);
    void click(const QString &names) { session.click("setupWizard/" + names); }
    /// Ends the test run, with the reason shown, if Next is disabled.
    void next();
    void signIn(const SignIn &how);
    void deploy();

    [[nodiscard]] QString said(const QString &banner);
    [[nodiscard]] Setup setup();
    [[nodiscard]] QString draft() const;
    /// The messages of the open document's findings.
    [[nodiscard]] QString findings();

    Session session;
    int typedValues = 0;
    /// If set, each step is captured under this name and its number as it is left.
    QString pictures;
};

} // namespace pw::test
