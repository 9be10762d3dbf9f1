#include "shell/YamlPane.h"

#include "widgets/YamlEditor.h"

#include "widgets/FindBar.h"
#include "widgets/FormDialog.h"
#include <QFileInfo>
#include <QMenu>
#include <QPainter>
#include <QTabBar>

namespace pw {

YamlPane::YamlPane(Document &document, Workspace &workspace, const QList<QAction *> &addActions)
    : m_document(document), m_workspace(workspace), m_tabs(new QTabBar), m_workloadTab(new QTabBar),
      m_editor(new YamlEditor(document)), m_findBar(new FindBar(m_editor))
{
    m_tabs->setObjectName("layerTabs");
    m_tabs->setAccessibleName(tr("Values files"));
    m_tabs->setMovable(true);
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideMiddle);
    m_tabs->setDrawBase(false);
    m_workloadTab->setObjectName("workloadTab");
    m_workloadTab->setAccessibleName(tr("Workload"));
    m_workloadTab->setDrawBase(false);
    m_workloadTab->setFocusPolicy(Qt::NoFocus);
    m_workloadTab->addTab({});
    auto *menu = new QMenu(this);
    menu->addActions(addActions);
    QAction *add = parts::action("addLayerMenu", tr("Lay more values over these"), "add", this, {});
    add->setMenu(menu);
    m_editor->setFrameShape(QFrame::NoFrame);
    setFocusProxy(m_editor);
    setBackgroundRole(QPalette::Base);

    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(0);
    layout->setContentsMargins(1, 0, 0, 0);
    QAction *find =
        parts::action("openFind", tr("Find and replace"), "search", this, [this] { m_findBar->open(true); });
    QHBoxLayout *top = parts::row({m_tabs, m_workloadTab, nullptr, parts::button(add, Qt::ToolButtonIconOnly),
                                   parts::button(find, Qt::ToolButtonIconOnly)});
    top->setContentsMargins(theme::tight, theme::tight, theme::tight, 1);
    top->setSpacing(0);
    layout->addLayout(top);
    layout->addWidget(m_findBar);
    layout->addSpacing(theme::tight);
    layout->addWidget(m_editor, 1);
    connect(m_tabs, &QTabBar::currentChanged, &document, &Document::setActiveLayer);
    connect(m_tabs, &QTabBar::tabMoved, &document, &Document::moveLayer);
    connect(m_tabs, &QTabBar::tabCloseRequested, &workspace, &Workspace::removeLayer);
    connect(&workspace, &Workspace::changed, this, &YamlPane::refreshTabs);
    connect(&document, &Document::activeLayerChanged, this, &YamlPane::refreshTabs);
    refreshTabs();
}

void YamlPane::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::color(theme::Ground::Card));
    painter.fillRect(0, 0, 1, height(), theme::color(theme::Ground::Border));
    painter.fillRect(0, layout()->itemAt(0)->geometry().bottom(), width(), 1, theme::color(theme::Ground::Border));
}

void YamlPane::offer(const QList<QAction *> &commands)
{
    m_editor->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_editor, &QWidget::customContextMenuRequested, this, [this, commands](const QPoint &place) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(tr("Cut"), m_editor, &YamlEditor::cut)->setEnabled(m_editor->hasSelectedText());
        menu->addAction(tr("Copy"), m_editor, &YamlEditor::copy)->setEnabled(m_editor->hasSelectedText());
        menu->addAction(tr("Paste"), m_editor, &YamlEditor::paste);
        menu->addSeparator();
        menu->addActions(commands);
        menu->popup(m_editor->mapToGlobal(place));
    });
}

void YamlPane::askForLine()
{
    auto *dialog = new FormDialog(this, "goToLineDialog", tr("Go to line"), tr("Go"));
    auto *line = new QLineEdit;
    line->setObjectName("lineNumber");
    line->setPlaceholderText(tr("1 to %1").arg(m_editor->lines()));
    dialog->form()->addRow(tr("&Line"), line);
    dialog->ask(
        [this, line]() -> Result<void> {
            const int number = line->text().toInt();
            if (number < 1 || number > m_editor->lines())
                return failure("line", tr("Type a number from 1 to %1.").arg(m_editor->lines()));
            m_editor->goToLine(number);
            m_editor->setFocus();
            return {};
        },
        45);
}

void YamlPane::setWraps(bool wraps)
{
    m_editor->setWrapMode(wraps ? QsciScintilla::WrapWord : QsciScintilla::WrapNone);
}

void YamlPane::refreshTabs()
{
    const QSignalBlocker quiet(m_tabs);
    const int count = static_cast<int>(m_document.layers().size());
    while (m_tabs->count() > count)
        m_tabs->removeTab(m_tabs->count() - 1);
    for (int index = 0; const ValuesSource &layer : m_document.layers()) {
        if (index == m_tabs->count())
            m_tabs->addTab({});
        // Three whole names do not fit the pane.
        const QString name = count > 2 ? QFileInfo(layer.name).completeBaseName() : QFileInfo(layer.name).fileName();
        const QString title = parts::withoutMnemonic(name) + (m_workspace.isModified(index) ? " *" : "");
        QStringList tip{layer.name, tr("Forms edit the chosen file. Files to the right win.")};
        const QStringList users = m_document.project().usersOf(layer.name);
        if (users.size() > 1)
            tip << tr("Shared by %1.").arg(users.join(", "));
        // Each of these lays the pane out again, and this runs for every key that is typed.
        if (m_tabs->tabText(index) != title)
            m_tabs->setTabText(index, title);
        if (m_tabs->tabIcon(index).isNull() == (users.size() > 1))
            m_tabs->setTabIcon(index, users.size() > 1 ? theme::icon("environments") : QIcon());
        m_tabs->setTabToolTip(index++, parts::toolTip(tip.join(u'\n')));
    }
    m_tabs->setTabsClosable(count > 1);
    m_tabs->setHidden(m_document.showsWorkload());
    m_workloadTab->setVisible(m_document.showsWorkload());
    if (m_document.showsWorkload()) {
        const ValuesSource workload = m_document.shownSource();
        m_workloadTab->setTabText(0, parts::withoutMnemonic(QFileInfo(workload.name).fileName())
                                         + (m_workspace.isModified(workload) ? " *" : ""));
    }
    m_tabs->setCurrentIndex(m_document.activeLayer());
}

void YamlPane::reveal(const Origin &origin)
{
    const std::vector<ValuesSource> &layers = m_document.layers();
    const auto layer = std::ranges::find(layers, origin.file(), &ValuesSource::name);
    const bool isWorkload = m_document.project().workloadFiles.contains(origin.file());
    if ((layer == layers.end() && !isWorkload) || !origin.span.isValid())
        return;
    m_document.showWorkload(isWorkload ? origin.file() : QString());
    if (!isWorkload)
        m_document.setActiveLayer(static_cast<int>(layer - layers.begin()));
    m_editor->reveal(origin.span.beginByte == origin.span.endByte ? origin.atKey().span : origin.span);
}

} // namespace pw
