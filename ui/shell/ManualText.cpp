#include "shell/ManualText.h"

#include "theme/Theme.h"

#include <QImageReader>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace pw {
namespace {

/// As GitHub names it, since the pages link to each other that way.
QString anchorOf(const QString &heading)
{
    static const QRegularExpression dropped(R"([^\w\- ])");
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

void styleBlock(const QTextBlock &block)
{
    constexpr int lineHeightPercent = 125;
    QTextCursor cursor(block);
    cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    QTextBlockFormat paragraph = block.blockFormat();
    QTextCharFormat letters;
    if (paragraph.headingLevel() > 0) {
        paragraph.setTopMargin(paragraph.headingLevel() > 1 ? theme::section : 0);
        paragraph.setBottomMargin(theme::gap);
        letters.setFontWeight(QFont::DemiBold);
        letters.setAnchor(true);
        letters.setAnchorNames({anchorOf(block.text())});
    } else if (paragraph.hasProperty(QTextFormat::BlockCodeLanguage)) {
        paragraph.setBackground(theme::color(theme::Ground::Canvas));
        paragraph.setNonBreakableLines(false);
        letters.setFont(theme::fixedFont());
    } else if (!block.text().contains(QChar::ObjectReplacementCharacter)) {
        paragraph.setLineHeight(lineHeightPercent, QTextBlockFormat::ProportionalHeight);
    }
    cursor.setBlockFormat(paragraph);
    cursor.mergeCharFormat(letters);
}

QTextCharFormat restyled(QTextCharFormat format, int width)
{
    if (format.isImageFormat()) {
        QTextImageFormat image = format.toImageFormat();
        image.setName(":/docs/" + image.name());
        image.setWidth(std::min(QImageReader(image.name()).size().width(), width));
        return image;
    }
    // The source tree is not in the program.
    if (format.anchorHref().startsWith("../")) {
        format.clearProperty(QTextFormat::AnchorHref);
        format.setFontUnderline(false);
        format.clearForeground();
    }
    return format;
}

} // namespace

void typeset(QTextDocument &document, const QString &markdown, int width)
{
    document.setMarkdown(markdown);
    document.setDocumentMargin(theme::margin);
    QTextCursor cursor(&document);
    cursor.beginEditBlock();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (const QTextLayout::FormatRange &range : block.textFormats()) {
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(cursor.position() + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(restyled(range.format, width));
        }
        styleBlock(block);
    }
    for (QTextFrame *frame : document.rootFrame()->childFrames()) {
        if (auto *table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(theme::color(theme::Ground::Border));
            format.setCellPadding(theme::radius);
            format.setCellSpacing(0);
            format.setBottomMargin(theme::gap);
            table->setFormat(format);
        }
    }
    cursor.endEditBlock();
}

} // namespace pw
