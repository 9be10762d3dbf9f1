#pragma once

#include "editors/ScalarFields.h"
#include "operations/AzurePicker.h"

#include <QFormLayout>

namespace pw {

/// The fields of one cloud resource, as its provider needs them and checked as they are typed. It scrolls.
/// Each field has its key as its name. The pickers are "cloud", "cluster", "identity", "account" and "container".
class ResourceForm : public QWidget {
    Q_OBJECT

public:
    /// The guided set-up asks in two steps, and says under each field where to find it.
    enum class Part { Whole, Place, Access };

    explicit ResourceForm(AzureSession &session, Part part = Part::Whole);

    /// Does not send edited().
    void setResource(const CloudResource &resource);
    [[nodiscard]] const CloudResource &resource() const { return m_resource; }

signals:
    /// `key` is the field that was typed in, and empty for anything else.
    void edited(const pw::CloudResource &resource, const QString &key);

private:
    struct Row {
        QString key;
        QString CloudResource::*member;
        QWidget *holder;
        Field *field;
        QLabel *source;
        Banner *note;
    };

    void addField(const char *key, QString CloudResource::*member, const QString &label, Field *field = new TextField);
    AzurePicker *addPicker(const char *name, const char *type, const QString &label,
                           void (*take)(CloudResource &, const AzureItem &));
    void addStoragePickers();
    void setField(const Row &row, const QString &text);
    void send(const CloudResource &resource, const QString &key = {});
    [[nodiscard]] bool isInPart(QWidget *holder) const;
    void showRow(QWidget *holder, bool isShown);
    void showProvider();
    void showControlPlane();
    void showSources();
    void showFindings();
    [[nodiscard]] const Row &row(const char *key) const;
    [[nodiscard]] QLabel *labelOf(const Row &row) const;

    AzureSession &m_session;
    Part m_part;
    CloudResource m_resource;
    std::optional<QString> m_shownProvider;
    AzureItem m_account;
    QFormLayout *m_form = nullptr;
    Banner *m_missing;
    std::vector<Row> m_rows;
    QList<QWidget *> m_azureOnly;
    AzurePicker *m_cloud = nullptr;
    AzurePicker *m_cluster = nullptr;
    AzurePicker *m_identity = nullptr;
    AzurePicker *m_accounts = nullptr;
    AzurePicker *m_containers = nullptr;
};

} // namespace pw
