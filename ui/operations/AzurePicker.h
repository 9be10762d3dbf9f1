#pragma once

#include "document/AzureSession.h"
#include "document/TaskRunner.h"
#include "widgets/Banner.h"

namespace pw {

/// A list from Azure to pick from, so that no ID is typed. It loads when it is first seen while signed in.
class AzurePicker : public QWidget {
    Q_OBJECT

public:
    /// Runs on a worker.
    using Lister = std::function<Result<AzureItems>(const ArmClient &, const QString &subscription, const Task &)>;

    /// Lists the subscription's resources of one of ArmId's types. With none, it waits for setLister().
    AzurePicker(AzureSession &session, const QString &name, const char *type = nullptr);

    void setLister(Lister lister);
    /// Shows the item with this ARM ID, also one that is not in the list. It does not send picked().
    void setCurrent(const QString &id);

signals:
    void picked(const pw::AzureItem &item);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void reload();
    void showItems();

    AzureSession &m_session;
    Lister m_lister;
    AzureItems m_items;
    QString m_current;
    bool m_isStale = true;
    QComboBox *m_box;
    QAction *m_reload;
    Banner *m_problem;
    TaskRunner *m_runner;
};

} // namespace pw
