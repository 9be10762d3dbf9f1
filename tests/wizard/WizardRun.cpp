#include "wizard/WizardRun.h"

#include "wizard/SetupWizard.h"

#include <QComboBox>

namespace pw::test {

WizardRun::WizardRun(const QString &kubeconfig, const QString &draft)
{
    session.window.sessions().cluster.setKubeconfig(kubeconfig);
    if (!draft.isEmpty()) {
        session.settings.setValue(SetupDraft::settingsKey, draft);
        session.prompts.answers << "Continue";
    }
    session.trigger("guidedSetup");
}

void WizardRun::type(const QString &names, const QString &text)
{
    ++typedValues;
    session.type("setupWizard/" + names, text);
}

void WizardRun::pick(const QString &names, const QString &start)
{
    const auto *box = session.find<QComboBox>("setupWizard/" + names);
    session.choose("setupWizard/" + names, box->itemText(box->findText(start, Qt::MatchStartsWith)));
}

void WizardRun::next()
{
    const auto *wizard = session.find<SetupWizard>("setupWizard");
    if (!pictures.isEmpty())
        session.capture(pictures + u'-' + QString::number(static_cast<int>(setup().stage) + 1));
    if (wizard->width() > 1366 || wizard->height() > 700)
        qFatal("Step %d does not fit a small screen", static_cast<int>(setup().stage) + 1);
    if (!session.find<QPushButton>("setupWizard/next")->isEnabled())
        qFatal("Next is disabled: %s", qPrintable(said("stepObjection")));
    click("next");
}

void WizardRun::signIn(const SignIn &how)
{
    session.window.sessions().azure.begin(AzureSession::signIn(how, {}).value());
    session.settle();
}

void WizardRun::deploy()
{
    if (!session.find<QPushButton>("deploySetup")->isEnabled())
        qFatal("Deploy is disabled: %s", qPrintable(said("hindrance")));
    click("deploySetup");
    click("reviewDialog/submit");
}

QString WizardRun::said(const QString &banner)
{
    return session.find<Banner>("setupWizard/" + banner)->text();
}

Setup WizardRun::setup()
{
    return session.find<SetupWizard>("setupWizard")->setup();
}

QString WizardRun::draft() const
{
    return session.settings.value(SetupDraft::settingsKey).toString();
}

QString WizardRun::findings()
{
    QStringList messages;
    for (const Finding &finding : session.window.document().findings())
        messages << finding.message;
    return messages.join(u'\n');
}

} // namespace pw::test
