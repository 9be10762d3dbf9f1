#include "pages/export/ExportPage.h"

#include "project/Files.h"
#include "widgets/CodeView.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

namespace pw {

ExportPage::ExportPage(Document &document)
    : Page(document),
      m_format(parts::comboBox("exportFormat", {tr("Values file"), tr("Minimal values"), tr("--set flags"),
                                                tr("AKS extension settings"), tr("ConfigMaps")})),
      m_purpose(parts::paragraph({}, true)), m_notes(new Banner("exportNotes")), m_text(new CodeView("exportText")),
      m_copy(parts::pushButton("copyExport", tr("Copy"), this,
                               [this] {
                                   if (const std::optional<QString> text = textToHandOver()) {
                                       QApplication::clipboard()->setText(*text);
                                       m_notes->display(Severity::Info, tr("Copied."));
                                   }
                               })),
      m_save(parts::pushButton("saveExport", tr("Save as…"), this, [this] { save(); }))
{
    m_format->setAccessibleName(tr("Format"));
    QVBoxLayout *layout = parts::column(this, theme::margin);
    layout->addLayout(parts::row({m_format, nullptr, m_copy, m_save}));
    layout->addWidget(m_purpose);
    layout->addWidget(m_notes);
    layout->addWidget(m_text, 1);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportPage::refresh);
}

ExportOptions ExportPage::options(bool showsSecrets) const
{
    return {static_cast<ExportFormat>(m_format->currentIndex()), showsSecrets, true, {}};
}

void ExportPage::refresh()
{
    const QStringList purposes{
        tr("All files and --set values as one file for helm -f, with the first file's comments."),
        tr("Only what differs from the chart's defaults."),
        tr("To append to helm install or helm upgrade in a POSIX shell."),
        tr("To append to az k8s-extension create or update. Secrets go in the protected settings."),
        tr("The instance types and patches as the operator reads them. The next Helm upgrade replaces direct "
           "changes.")};
    m_purpose->setText(purposes[m_format->currentIndex()]);
    m_exporting.start(
        [this, analysis = document().latest(), chosen = options(document().showsSecrets())](const std::stop_token &) {
            return [this, result = exportValues(*analysis, chosen)] { present(result); };
        });
}

void ExportPage::present(const Result<Export> &result)
{
    m_copy->setEnabled(result.has_value());
    m_save->setEnabled(result.has_value());
    m_text->setBytes(result ? result->text.toUtf8() : QByteArray());
    if (!result) {
        m_notes->display(Severity::Error, tr("Helm would refuse these values. %1").arg(result.error().sentence()));
        return;
    }
    QStringList notes = result->notes;
    if (result->masksSecrets)
        notes << tr("Secrets are masked here. Copy and Save ask whether to include them.");
    m_notes->display(result->notes.isEmpty() ? Severity::Info : Severity::Warning, notes.join(u'\n'));
}

std::optional<QString> ExportPage::textToHandOver()
{
    const AnalysisPtr current = document().latest();
    Result<Export> result = exportValues(*current, options(document().showsSecrets()));
    if (result && result->masksSecrets) {
        const int choice = document().prompts().choose(
            tr("Include the secrets?"), tr("Helm needs them to deploy. Keep them masked to share the values."),
            {tr("Include"), tr("Keep masked")});
        if (choice < 0)
            return std::nullopt;
        result = exportValues(*current, options(choice == 0));
    }
    return result ? std::optional(result->text) : std::nullopt;
}

void ExportPage::save()
{
    const QStringList names{"values.exported.yaml", "values.minimal.yaml", "helm-flags.txt", "extension-settings.txt",
                            "configmaps.yaml"};
    const std::optional<QString> text = textToHandOver();
    const QString path =
        text ? document().prompts().fileToSave(tr("Export"), names[m_format->currentIndex()]) : QString();
    if (!text || path.isEmpty())
        return;
    if (const Result<void> saved = writeBytes(path, text->toUtf8()); saved)
        m_notes->display(Severity::Info, tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    else
        m_notes->display(Severity::Error, saved.error().text(), tr("Retry"), [this] { save(); });
}

} // namespace pw
