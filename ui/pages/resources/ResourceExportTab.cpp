#include "pages/resources/ResourceExportTab.h"

#include "checks/ResourceRules.h"

#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

namespace pw {

ResourceExportTab::ResourceExportTab(Document &document, ChosenResource &chosen)
    : Page(document), m_chosen(chosen),
      m_format(parts::comboBox("resourceFormat", {tr("ARM template"), tr("Parameters"), tr("Bicep"), tr("az commands"),
                                                  tr("Operator values"), tr("Gateway manifests"), tr("CORS rule"),
                                                  tr("File for the anyscale program")})),
      m_note(new Banner("resourceExportNote")), m_text(new CodeView("resourceExport")),
      m_copy(parts::pushButton("copyResourceExport", tr("Copy"), this,
                               [this] { QApplication::clipboard()->setText(QString::fromUtf8(m_text->bytes())); })),
      m_save(parts::pushButton("saveResourceExport", tr("Save as…"), this, [this] { save(); }))
{
    m_format->setAccessibleName(tr("Format"));
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(parts::row({m_format, nullptr, m_copy, m_save}));
    layout->addWidget(m_note);
    layout->addWidget(m_text, 1);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ResourceExportTab::refresh);
    connect(&chosen, &ChosenResource::changed, this, &ResourceExportTab::refreshIfVisible);
}

void ResourceExportTab::refresh()
{
    const Result<QString> text = exportResource(m_chosen.get(), format(), environment());
    const Result<void> sound =
        text.and_then([this](const QString &) { return requireValid(m_chosen.get().toValue()); });
    m_text->setBytes(text.value_or(QString()).toUtf8());
    m_copy->setEnabled(text.has_value());
    m_save->setEnabled(text.has_value());
    m_note->display(Severity::Warning,
                    !sound ? sound.error().sentence()
                    : format() == ResourceFormat::Cors
                        ? tr("Writing this replaces all of the bucket's rules. Add those that it has first.")
                        : QString());
}

void ResourceExportTab::save()
{
    const QString path = document().prompts().fileToSave(tr("Export"), resourceFileName(format()));
    if (path.isEmpty())
        return;
    const Result<void> saved = saveResourceExport(m_chosen.get(), format(), environment(), path);
    m_note->display(saved ? Severity::Info : Severity::Error,
                    saved ? tr("Saved as %1.").arg(QFileInfo(path).fileName()) : saved.error().text());
}

} // namespace pw
