#include "wizard/ClusterImportDialog.h"

#include "base/Tr.h"
#include "operations/ContextPicker.h"
#include "operations/helm/ClusterImport.h"
#include "widgets/FormDialog.h"
#include "widgets/TaskView.h"

namespace pw {
namespace {

/// Its button starts the reading, and it closes when that has succeeded.
class ClusterImportDialog : public FormDialog {
public:
    ClusterImportDialog(QWidget *parent, Prompts &prompts, Workspace &workspace, ClusterSession &session)
        : FormDialog(parent, "clusterImportDialog", Tr::tr("Import from a cluster"), Tr::tr("Import")),
          m_workspace(workspace), m_session(session), m_context(new ContextPicker(session, prompts)),
          m_namespace(new QLineEdit), m_release(new QLineEdit), m_jobs(new TaskView("importJobs"))
    {
        m_namespace->setObjectName("namespace");
        m_release->setObjectName("release");
        for (QLineEdit *field : {m_namespace, m_release})
            field->setPlaceholderText(Tr::tr("Look for it"));
        form()->addRow(
            parts::paragraph(Tr::tr("Reads the operator's values and the nodes. Nothing in the cluster is changed.")));
        form()->addRow(Tr::tr("&Context"), m_context);
        form()->addRow(Tr::tr("&Namespace"), m_namespace);
        form()->addRow(Tr::tr("&Release"), m_release);
        form()->addRow(m_jobs);
        m_context->showContext({});
        setObjection(m_context->problem());
        connect(m_context, &ContextPicker::picked, this, [this](const QString &name) {
            m_context->showContext(name);
            setObjection(m_context->problem());
        });
        ask({}, 80, 18);
    }

    void accept() override
    {
        Target target{.context = m_context->context()};
        for (const auto &[field, member] :
             {std::pair(m_namespace, &Target::kubernetesNamespace), {m_release, &Target::release}}) {
            if (!field->text().trimmed().isEmpty())
                target.*member = field->text().trimmed();
        }
        m_jobs->runner().start(
            Tr::tr("Connecting…"), TaskRunner::Effect::Reads,
            [target, kubeconfig = m_session.kubeconfig()](const Task &task) {
                return KubeClient::open(kubeconfig, target.context).and_then([&](const KubeClient &kube) {
                    return ClusterImport::read(kube, target, task);
                });
            },
            [this](const ClusterImport &imported) {
                if (m_workspace.openUnsaved(imported.input, imported.notes))
                    done(Accepted);
            });
    }

private:
    Workspace &m_workspace;
    ClusterSession &m_session;
    ContextPicker *m_context;
    QLineEdit *m_namespace;
    QLineEdit *m_release;
    TaskView *m_jobs;
};

} // namespace

void askForClusterImport(QWidget *parent, Prompts &prompts, Workspace &workspace, ClusterSession &session)
{
    new ClusterImportDialog(parent, prompts, workspace, session);
}

} // namespace pw
