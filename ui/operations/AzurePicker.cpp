#include "operations/AzurePicker.h"

#include <QAction>

namespace pw {

AzurePicker::AzurePicker(AzureSession &session, const QString &name, const char *type)
    : m_session(session), m_box(parts::narrowComboBox({})),
      m_reload(parts::action("reload", tr("Reload the list"), "reset", this, [this] { reload(); })),
      m_problem(new Banner("pickerProblem")), m_runner(new TaskRunner(this))
{
    setObjectName(name);
    setFocusProxy(m_box);
    if (type != nullptr)
        m_lister = [type](const ArmClient &arm, const QString &subscription, const Task &task) {
            return listInSubscription(arm, subscription, type, task);
        };
    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(theme::tight);
    layout->addLayout(parts::row({m_box, parts::button(m_reload, Qt::ToolButtonIconOnly)}));
    layout->addWidget(m_problem);
    connect(m_box, &QComboBox::activated, this, [this](int index) {
        if (index < 0 || index >= std::ssize(m_items))
            return;
        const AzureItem item = m_items[static_cast<size_t>(index)];
        m_current = item.id;
        emit picked(item);
    });
    connect(m_runner, &TaskRunner::failed, this, [this](const Error &error) {
        m_problem->display(Severity::Warning, error.code == u"cancelled" ? QString() : error.sentence());
        showItems();
    });
    connect(&session, &AzureSession::changed, this, &AzurePicker::reload);
    showItems();
}

void AzurePicker::setLister(Lister lister)
{
    m_lister = std::move(lister);
    reload();
}

void AzurePicker::setCurrent(const QString &id)
{
    if (std::exchange(m_current, id) != id)
        showItems();
}

void AzurePicker::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    if (m_isStale)
        reload();
}

void AzurePicker::reload()
{
    m_items.clear();
    m_problem->clear();
    m_runner->cancel();
    m_isStale = !isVisible();
    if (const Result<ArmClient> arm = m_session.client(); arm && m_lister && !m_isStale) {
        m_runner->start(
            {}, TaskRunner::Effect::Reads,
            [lister = m_lister, arm = *arm, subscription = m_session.subscription()](const Task &task) {
                return lister(arm, subscription, task);
            },
            [this](const AzureItems &items) {
                m_items = m_session.isSignedIn() ? items : AzureItems();
                showItems();
            });
    }
    showItems();
}

void AzurePicker::showItems()
{
    m_box->clear();
    m_box->setPlaceholderText(!m_session.isSignedIn() ? tr("Sign in to pick from a list")
                              : m_runner->isBusy()    ? tr("Loading…")
                              : !m_lister             ? QStringLiteral(" ")
                              : m_items.empty()       ? tr("None found")
                                                      : tr("Pick one"));
    for (const AzureItem &item : m_items)
        m_box->addItem(item.title());
    const auto found =
        std::ranges::find_if(m_items, [this](const AzureItem &item) { return sameInArm(item.id, m_current); });
    if (found == m_items.end() && !m_current.isEmpty())
        m_box->addItem(m_current.section(u'/', -1));
    m_box->setCurrentIndex(m_current.isEmpty() ? -1 : static_cast<int>(found - m_items.begin()));
    m_box->setToolTip(parts::toolTip(m_current));
    m_box->setEnabled(!m_items.empty());
    m_reload->setEnabled(m_session.isSignedIn() && m_lister);
}

} // namespace pw
