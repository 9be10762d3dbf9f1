#include "shell/ManualWindow.h"

#include "itemmodels/RowView.h"
#include "project/Files.h"
#include "shell/ManualText.h"
#include "shell/Pages.h"
#include "theme/Card.h"
#include "widgets/Parts.h"

#include <QDesktopServices>
#include <QDir>
#include <QTextBrowser>

namespace pw {

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent), m_search(parts::searchField("manualSearch", tr("Search the manual"))),
      m_contents(new RowView("manualContents", {tr("Contents")})), m_text(new QTextBrowser)
{
    setObjectName("manual");
    setWindowTitle(tr("Manual"));
    QStringList names{"getting-started"};
    for (const PageEntry &page : pageEntries())
        names << page.manual;
    for (const QFileInfo &file : QDir(":/docs").entryInfoList({"*.md"}))
        names << file.baseName();
    names.removeDuplicates();
    for (const QString &name : std::as_const(names))
        m_chapters.push_back({name, QString::fromUtf8(readBytes(":/docs/" + name + ".md").value_or(""))});

    m_contents->setHeaderHidden(true);
    m_contents->setEmptyText(tr("No page has these words."));
    m_text->setObjectName("manualText");
    m_text->setAccessibleName(tr("Manual"));
    m_text->setOpenLinks(false);
    auto *side = new Card({}, m_search);
    side->body()->addWidget(m_contents, 1);
    parts::column(this, theme::margin)
        ->addWidget(parts::splitAcross("manualSplitter", side, new Card({}, m_text), {280, 820}));
    resize(QSize(1120, 720).boundedTo(parent->size()));

    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::listChapters);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (!m_text->find(m_search->text()))
            m_contents->stepCurrent(m_contents->rowCount() > 0 ? 1 : 0);
    });
    connect(m_contents, &RowView::currentRowChanged, this, [this] {
        const auto chapter = std::ranges::find(m_chapters, m_contents->currentRow().key, &Chapter::name);
        if (chapter != m_chapters.end())
            render(*chapter);
    });
    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    listChapters();
}

void ManualWindow::listChapters()
{
    std::vector<TableRow> rows;
    for (const Chapter &chapter : m_chapters) {
        if (chapter.text.contains(m_search->text(), Qt::CaseInsensitive))
            rows.push_back({.key = chapter.name, .cells = {chapter.text.section(u'\n', 0, 0).section(u' ', 1)}});
    }
    m_contents->setRows(std::move(rows));
    if (!m_search->text().isEmpty() && m_contents->rowCount() > 0) {
        m_contents->setCurrentPosition(std::max(m_contents->currentPosition(), 0));
        emit m_contents->currentRowChanged();
    }
}

void ManualWindow::render(const Chapter &chapter)
{
    typeset(*m_text->document(), chapter.text, m_text->viewport()->width() - 3 * theme::section);
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(m_search->text());
}

void ManualWindow::showTopic(const QString &name, const QString &anchor)
{
    show();
    raise();
    activateWindow();
    m_search->clear();
    const auto chapter = std::ranges::find(m_chapters, name, &Chapter::name);
    if (chapter == m_chapters.end())
        return;
    m_contents->setCurrentPosition(static_cast<int>(chapter - m_chapters.begin()));
    m_text->scrollToAnchor(anchor);
}

void ManualWindow::follow(const QUrl &link)
{
    if (!link.isRelative())
        QDesktopServices::openUrl(link);
    else
        showTopic(link.path().isEmpty() ? m_contents->currentRow().key : QFileInfo(link.path()).baseName(),
                  link.fragment());
}

} // namespace pw
