#pragma once

#include "operations/azure/AgentPool.h"
#include "operations/azure/Capacity.h"
#include "widgets/FormDialog.h"

namespace pw {

/// A new AKS node pool, or what can change of one that exists. It shows itself.
class AgentPoolDialog : public FormDialog {
    Q_OBJECT

public:
    AgentPoolDialog(QWidget *parent, AgentPool pool, Capacity capacity,
                    const std::function<void(const AgentPool &)> &onDone);

private:
    QWidget *text(const char *name, const QString &shown, const QString &hint,
                  const std::function<void(const QString &)> &set);
    QWidget *number(const char *name, const QString &caption, int AgentPool::*member);
    QWidget *flag(const char *name, const QString &label, bool AgentPool::*member);
    QWidget *pairs(const char *name, Map AgentPool::*member);
    QWidget *makeSizeChoice();
    void refresh();

    AgentPool m_pool;
    Capacity m_capacity;
    Banner *m_quota;
};

} // namespace pw
