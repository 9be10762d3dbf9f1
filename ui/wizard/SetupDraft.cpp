#include "wizard/SetupDraft.h"

#include "operations/setup/SetupStore.h"

namespace pw {

SetupDraft::SetupDraft(Setup answers, Document &edited, Sessions &signIns, QSettings &settings, QObject *parent)
    : QObject(parent), document(edited), sessions(signIns), m_setup(std::move(answers)), m_settings(settings)
{
    connect(&document, &Document::inputChanged, this, &SetupDraft::store);
}

void SetupDraft::change(const std::function<void(Setup &)> &change)
{
    change(m_setup);
    if (m_setup.stage < Setup::Stage::Review)
        m_setup.reviewedRevision = -1;
    const Result<Environment> input = m_setup.appliedTo(document.environment());
    if (!input)
        emit document.failed(input.error());
    // A change to the document stores the draft by itself.
    if (input && *input != document.environment())
        document.change(tr("Guided set-up"), *input, "setup");
    else
        store();
    emit changed();
}

Worksite SetupDraft::worksite() const
{
    return {m_setup, document.environment(), sessions.cluster.client(), sessions.azure.client()};
}

void SetupDraft::store()
{
    if (m_isOver || !document.isOpen())
        return;
    m_settings.setValue(settingsKey, StoredSetup{m_setup, document.environment()}.text());
    // Now, because a finished change that a crash made the set-up forget would be made again.
    if (m_setup.stage >= Setup::Stage::Deploy)
        m_settings.sync();
}

void SetupDraft::discard()
{
    m_isOver = true;
    m_settings.remove(settingsKey);
}

} // namespace pw
