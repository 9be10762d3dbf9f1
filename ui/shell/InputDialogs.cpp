#include "shell/InputDialogs.h"

#include "chart/migration/Migration.h"
#include "editors/TableField.h"
#include "project/convert/Import.h"
#include "shell/ChartDialog.h"
#include "widgets/ChangeDialog.h"
#include "widgets/CodeView.h"
#include "widgets/FormDialog.h"

namespace pw {

InputDialogs::InputDialogs(QWidget *window, Document &document, Workspace &workspace, ChartFollower &chart)
    : m_window(window), m_document(document), m_workspace(workspace), m_chart(chart)
{}

void InputDialogs::askForImport()
{
    auto *dialog = new FormDialog(m_window, "importDialog", tr("Import values"), tr("Import"));
    dialog->form()->addRow(
        parts::paragraph(tr("Paste one of these. Nothing is run.\n"
                            "• The output of helm get values\n"
                            "• The output of kubectl get configmap instance-types patches -o yaml\n"
                            "• A helm install, helm upgrade or az k8s-extension command, or a script with one\n"
                            "• The output of terraform show -json")));
    auto *text = new CodeView("importText");
    text->setReadOnly(false);
    dialog->addBody(text);
    dialog->ask(
        [this, text] {
            return importValues(text->bytes(), tr("pasted text")).map([&](const Imported &imported) {
                m_workspace.openUnsaved(imported.input(), imported.notes);
            });
        },
        95, 30);
}

void InputDialogs::askForSetFlags()
{
    QStringList names;
    for (const SetFlag::Kind kind : SetFlag::kinds)
        names << SetFlag::nameOf(kind);
    List rows;
    bool holdsSecret = false;
    for (const SetFlag &flag : m_document.environment().values.flags) {
        rows.emplace_back(Map{{"text", flag.text}, {"flag", flag.name()}});
        holdsSecret = holdsSecret || m_document.redactor().findsSecretIn(flag);
    }
    auto *table = new TableField(TableField::Shape::Records,
                                 {{"text", tr("path=value"), KeyInfo::Type::String, {}, holdsSecret},
                                  {"flag", tr("Flag (--set if empty)"), KeyInfo::Type::String, names}});
    table->setValue(rows);
    auto *dialog = new FormDialog(m_window, "setFlagsDialog", tr("Values from --set"), tr("Apply"));
    dialog->form()->addRow(
        parts::paragraph(tr("What your install script passes on the command line, such as global.cloudProvider=azure. "
                            "These win over every file, and are saved in the project.")));
    dialog->form()->addRow(table);
    dialog->ask(
        [this, table]() -> Result<void> {
            Environment changed = m_document.environment();
            changed.values.flags.clear();
            for (const Value &row : table->value().list()) {
                const SetFlag flag{SetFlag::kindNamed(row["flag"].string()).value_or(SetFlag::Kind::Typed),
                                   row["text"].string()};
                if (const auto parsed = parseSetFlag(flag); !parsed)
                    return failure(parsed.error());
                changed.values.flags.push_back(flag);
            }
            m_document.change(tr("Change --set values"), changed);
            return {};
        },
        100, 20);
}

void InputDialogs::askForChartVersion(const QString &proposed)
{
    (new ChartDialog(m_window, m_document, m_workspace, m_chart))->offer(proposed);
}

void InputDialogs::offerMigration()
{
    Environment changed = m_document.environment();
    QStringList notes;
    for (ValuesSource &layer : changed.values.layers) {
        const Result<Migration> migration = layer.parsed().and_then(migrateFlatValues);
        if (!migration) {
            emit m_document.failed(migration.error());
            return;
        }
        layer.text.utf8 = migration->text;
        notes << migration->dropped << migration->differences;
    }
    if (changed.values.chart && changed.values.chart->layout() == Layout::Flat)
        changed.values.chart.reset();
    if (changed == m_document.environment()) {
        emit m_workspace.noted(notes.join(u'\n'));
        return;
    }
    offerChange(m_window, m_document, tr("Migrate to nested keys"),
                notes.isEmpty()
                    ? tr("Every key has a successor, and pods keep their resources, selectors and tolerations.")
                    : notes.join(u'\n'),
                changed);
}

} // namespace pw
