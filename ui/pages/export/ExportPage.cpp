#include "pages/export/ExportPage.h"

#include "project/Files.h"
#include "widgets/CodeView.h"

#include "operations/OutlineList.h"
#include "project/convert/TerraformPools.h"
#include "theme/Card.h"
#include <QApplication>
#include <QClipboard>
#include <QFileInfo>

namespace pw {

namespace {

struct FormatWords {
    QString name;
    /// What takes it.
    QString reader;
    QString purpose;
    QString fileName;
};

/// In the order of ExportFormat, and then the pools.
QList<FormatWords> formatWords()
{
    return {
        {ExportPage::tr("Values file"), "helm -f",
         ExportPage::tr("All files and --set values as one file for helm -f, with the first file's comments."),
         "values.exported.yaml"},
        {ExportPage::tr("Minimal values"), "helm -f", ExportPage::tr("Only what differs from the chart's defaults."),
         "values.minimal.yaml"},
        {ExportPage::tr("--set flags"), "helm upgrade",
         ExportPage::tr("To append to helm install or helm upgrade in a POSIX shell."), "helm-flags.txt"},
        {ExportPage::tr("AKS extension settings"), "az k8s-extension",
         ExportPage::tr("To append to az k8s-extension create or update. Secrets go in the protected settings."),
         "extension-settings.txt"},
        {ExportPage::tr("ConfigMaps"), "kubectl apply",
         ExportPage::tr("The instance types and patches as the operator reads them. The next Helm upgrade replaces "
                        "direct changes."),
         "configmaps.yaml"},
        {"Terraform", "terraform apply",
         ExportPage::tr(
             "A helm_release, or the AKS extension if that is the target. Each secret becomes a sensitive variable."),
         "anyscale-operator.tf"},
        {"Flux", "HelmRelease",
         ExportPage::tr("A HelmRelease with its HelmRepository. Each secret is taken from a Secret that you make."),
         "helmrelease.yaml"},
        {"Argo CD", "Application",
         ExportPage::tr("An Application with the values as its valuesObject. Secrets are left out."),
         "application.yaml"},
        {ExportPage::tr("Node pools"), "terraform apply",
         ExportPage::tr(
             "The node pools as Terraform resources of AKS, EKS and GKE, and the provisioners as manifests."),
         "node-pools.tf"}};
}

/// No options stand for the pools.
Result<Export> exported(const Analysis &analysis, const NodePools &pools, const std::optional<ExportOptions> &options)
{
    if (options)
        return exportValues(analysis, *options).map_error([](Error error) {
            error.message = ExportPage::tr("Helm would refuse these values. %1").arg(error.message);
            return error;
        });
    if (pools.empty())
        return failure("usage", ExportPage::tr("There are no pools yet. Add them on the Node pools page."));
    return Export{poolsAsTerraform(pools)};
}

} // namespace

ExportPage::ExportPage(Document &document)
    : Page(document), m_format(new OutlineList("exportFormat", tr("Format"))), m_card(new Card),
      m_purpose(parts::paragraph({}, true)), m_notes(new Banner("exportNotes")), m_text(new CodeView("exportText")),
      m_copy(parts::pushButton("copyExport", tr("Copy"), this,
                               [this] {
                                   if (const std::optional<QString> text = textToHandOver()) {
                                       QApplication::clipboard()->setText(*text);
                                       m_notes->display(Severity::Info, tr("Copied."));
                                   }
                               })),
      m_save(parts::primaryButton("saveExport", tr("Save as…"), this, [this] { save(); }))
{
    std::vector<TableRow> rows;
    for (const FormatWords &format : formatWords())
        rows.push_back(OutlineList::rowFor(format.name, format.reader, {}, theme::Role::Muted));
    m_format->setRows(std::move(rows));
    m_format->setCurrentPosition(0);
    m_card->body()->addWidget(m_purpose);
    m_card->body()->addWidget(m_notes);
    m_card->body()->addWidget(m_text, 1);

    QVBoxLayout *layout = startLayout(tr("Export"), tr("The values in the form that your pipeline takes."));
    header().addActions({m_copy, m_save});
    QHBoxLayout *sides = parts::row({m_format->onCard(), m_card});
    sides->setSpacing(theme::margin);
    sides->setStretch(1, 1);
    layout->addLayout(sides, 1);
    connect(m_format, &RowView::currentRowChanged, this, &ExportPage::refresh);
}

std::optional<ExportOptions> ExportPage::options(bool showsSecrets) const
{
    if (m_format->currentPosition() >= exportFormatNames().size())
        return std::nullopt;
    return ExportOptions{
        static_cast<ExportFormat>(m_format->currentPosition()), showsSecrets, true, {}, environment().target};
}

void ExportPage::refresh()
{
    const FormatWords format = formatWords()[m_format->currentPosition()];
    m_card->setTitle(format.name);
    m_purpose->setText(format.purpose);
    m_exporting.start([this, analysis = document().latest(), pools = environment().pools,
                       chosen = options(document().showsSecrets())](const std::stop_token &) {
        return [this, result = exported(*analysis, pools, chosen)] { present(result); };
    });
}

void ExportPage::present(const Result<Export> &result)
{
    m_copy->setEnabled(result.has_value());
    m_save->setEnabled(result.has_value());
    m_text->setBytes(result ? result->text.toUtf8() : QByteArray());
    if (!result) {
        m_notes->display(Severity::Error, result.error().sentence());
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
    Result<Export> result = exported(*current, environment().pools, options(document().showsSecrets()));
    if (result && result->masksSecrets) {
        const int choice = document().prompts().choose(
            tr("Include the secrets?"), tr("Helm needs them to deploy. Keep them masked to share the values."),
            {tr("Include"), tr("Keep masked")});
        if (choice < 0)
            return std::nullopt;
        result = exported(*current, environment().pools, options(choice == 0));
    }
    return result ? std::optional(result->text) : std::nullopt;
}

void ExportPage::save()
{
    const std::optional<QString> text = textToHandOver();
    const QString path =
        text ? document().prompts().fileToSave(tr("Export"), formatWords()[m_format->currentPosition()].fileName)
             : QString();
    if (!text || path.isEmpty())
        return;
    if (const Result<void> saved = writeBytes(path, text->toUtf8()); saved)
        m_notes->display(Severity::Info, tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    else
        m_notes->display(Severity::Error, saved.error().text(), tr("Retry"), [this] { save(); });
}

} // namespace pw
