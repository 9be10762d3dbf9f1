#include "shell/YamlPane.h"

#include "widgets/YamlEditor.h"

#include <QFileInfo>
#include <QMenu>
#include <QTabBar>

namespace pw {

YamlPane::YamlPane(Document &document, Workspace &workspace, const QList<QAction *> &addActions)
    : m_document(document), m_workspace(workspace), m_tabs(new QTabBar), m_editor(new YamlEditor(document))
{
    m_tabs->setObjectName("layerTabs");
    m_tabs->setAccessibleName(tr("Values files"));
    m_tabs->setMovable(true);
    m_tabs->setExpanding(false);
    m_tabs->setElideMode(Qt::ElideMiddle);
    m_tabs->setDrawBase(false);
    auto *menu = new QMenu(this);
    menu->addActions(addActions);
    QAction *add = parts::action("addLayerMenu", tr("Lay more values over these"), "add", this, {});
    add->setMenu(menu);
    m_editor->setFrameShape(QFrame::NoFrame);
    setFocusProxy(m_editor);

    QVBoxLayout *layout = parts::column(this);
    layout->setSpacing(0);
    layout->addLayout(parts::row({m_tabs, nullptr, parts::button(add, Qt::ToolButtonIconOnly)}));
    layout->addWidget(m_editor, 1);
    connect(m_tabs, &QTabBar::currentChanged, &document, &Document::setActiveLayer);
    connect(m_tabs, &QTabBar::tabMoved, &document, &Document::moveLayer);
    connect(m_tabs, &QTabBar::tabCloseRequested, &workspace, &Workspace::removeLayer);
    connect(&workspace, &Workspace::changed, this, &YamlPane::refreshTabs);
    connect(&document, &Document::activeLayerChanged, this, &YamlPane::refreshTabs);
    refreshTabs();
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
        m_tabs->setTabText(index, parts::withoutMnemonic(QFileInfo(layer.name).fileName())
                                      + (m_workspace.isModified(index) ? " *" : ""));
        QStringList tip{layer.name, tr("Forms edit the chosen file. Files to the right win.")};
        const QStringList users = m_document.project().usersOf(layer.name);
        if (users.size() > 1)
            tip << tr("Shared by %1.").arg(users.join(", "));
        m_tabs->setTabIcon(index, users.size() > 1 ? theme::icon("environments") : QIcon());
        m_tabs->setTabToolTip(index++, parts::toolTip(tip.join(u'\n')));
    }
    m_tabs->setTabsClosable(count > 1);
    m_tabs->setCurrentIndex(m_document.activeLayer());
}

void YamlPane::reveal(const Origin &origin)
{
    const std::vector<ValuesSource> &layers = m_document.layers();
    const auto layer = std::ranges::find(layers, origin.file(), &ValuesSource::name);
    if (layer == layers.end() || !origin.span.isValid())
        return;
    m_document.setActiveLayer(static_cast<int>(layer - layers.begin()));
    m_editor->reveal(origin.span.beginByte == origin.span.endByte ? origin.atKey().span : origin.span);
}

} // namespace pw
