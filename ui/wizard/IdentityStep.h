#pragma once

#include "wizard/SetupStep.h"

namespace pw {

class AccessFields;
class AzurePicker;
class KeyRow;
class ResourceForm;

/// How the operator signs in, and where workloads keep their files: only what this provider needs.
class IdentityStep : public SetupStep {
    Q_OBJECT

public:
    explicit IdentityStep(SetupDraft &draft);

protected:
    void refresh() override;

private:
    void makeNames();
    QWidget *makeAzureChoices();

    QWidget *m_signIn;
    ResourceForm *m_form;
    Banner *m_known;
    AzurePicker *m_cluster;
    AzurePicker *m_identity;
    QWidget *m_azureChoices = nullptr;
    QWidget *m_ways = nullptr;
    QButtonGroup *m_wayButtons = nullptr;
    AccessFields *m_fields = nullptr;
    KeyRow *m_operatorIdentity;
    KeyRow *m_token;
    KeyRow *m_account;
};

/// The Values page's row for a key, given by its dotted path.
KeyRow *keyRowFor(Document &document, const char *key);

} // namespace pw
