#include "widgets/CodeView.h"

#include <QApplication>

#include <Qsci/qscilexerdiff.h>
#include <Qsci/qscilexeryaml.h>

#include <algorithm>

namespace pw {

CodeView::CodeView(const QString &name, Language language) : m_language(language)
{
    setObjectName(name);
    setAccessibleName(language == Language::Yaml ? tr("YAML text") : tr("Differences"));
    setUtf8(true);
    setLexer(language == Language::Yaml ? static_cast<QsciLexer *>(new QsciLexerYAML(this)) : new QsciLexerDiff(this));
    setReadOnly(true);
    setMarginWidth(1, 0);
    send(SCI_SETMARGINLEFT, 0, theme::gap);
    setWrapMode(WrapWord);
    setWrapIndentMode(WrapIndentIndented);
    setExtraAscent(1);
    setExtraDescent(1);
    // Without wrapping, the scroll bar comes only for a line that needs it.
    setScrollWidth(1);
    setScrollWidthTracking(true);
    constexpr int linesAround = 4;
    send(SCI_SETVISIBLEPOLICY, VISIBLE_SLOP, linesAround);
    send(SCI_SETUNDOCOLLECTION, 0);
    applyColors();
}

long CodeView::send(unsigned int message, long first, long second) const
{
    return SendScintilla(message, static_cast<unsigned long>(first), second);
}

QByteArray CodeView::bytes() const
{
    return {static_cast<const char *>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), length()};
}

int CodeView::setBytes(const QByteArray &utf8)
{
    const QByteArray old = bytes();
    if (old == utf8)
        return -1;
    const auto head = std::mismatch(old.begin(), old.end(), utf8.begin(), utf8.end()).first - old.begin();
    const auto tail =
        std::mismatch(old.rbegin(), old.rend() - head, utf8.rbegin(), utf8.rend() - head).first - old.rbegin();
    const bool wasReadOnly = isReadOnly();
    send(SCI_SETREADONLY, 0);
    send(SCI_SETTARGETRANGE, head, old.size() - tail);
    SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(utf8.size() - head - tail), utf8.constData() + head);
    send(SCI_SETREADONLY, wasReadOnly ? 1 : 0);
    return static_cast<int>(head);
}

CodeView::Range CodeView::selection() const
{
    return {static_cast<int>(send(SCI_GETSELECTIONSTART)), static_cast<int>(send(SCI_GETSELECTIONEND))};
}

void CodeView::select(Range range)
{
    send(SCI_ENSUREVISIBLEENFORCEPOLICY, send(SCI_LINEFROMPOSITION, range.first));
    send(SCI_SETSEL, range.first, range.second);
}

void CodeView::goToLine(int line)
{
    const auto start = static_cast<int>(send(SCI_GETLINEINDENTPOSITION, line - 1));
    select({start, start});
}

void CodeView::changeEvent(QEvent *event)
{
    QsciScintilla::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        applyTheme();
}

bool CodeView::focusNextPrevChild(bool next)
{
    return QWidget::focusNextPrevChild(next); // NOLINT(bugprone-parent-virtual-call)
}

void CodeView::applyTheme()
{
    applyColors();
}

void CodeView::applyColors()
{
    using theme::Role;
    const QPalette colors = QApplication::palette();
    QsciLexer &styles = *lexer();
    styles.setDefaultPaper(colors.color(QPalette::Base));
    styles.setDefaultColor(theme::color(Role::Text));
    styles.setFont(theme::fixedFont());
    styles.setPaper(colors.color(QPalette::Base));
    styles.setColor(theme::color(Role::Text));
    const QList<std::pair<int, Role>> yaml{
        {QsciLexerYAML::Comment, Role::Muted},     {QsciLexerYAML::Identifier, Role::Accent},
        {QsciLexerYAML::Keyword, Role::Added},     {QsciLexerYAML::Number, Role::Added},
        {QsciLexerYAML::Reference, Role::Warning}, {QsciLexerYAML::DocumentDelimiter, Role::Muted}};
    const QList<std::pair<int, Role>> diff{{QsciLexerDiff::LineAdded, Role::Added},
                                           {QsciLexerDiff::LineRemoved, Role::Removed},
                                           {QsciLexerDiff::Position, Role::Accent},
                                           {QsciLexerDiff::Header, Role::Accent}};
    for (const auto &[style, role] : m_language == Language::Yaml ? yaml : diff)
        styles.setColor(theme::color(role), style);
    if (m_language == Language::Diff) {
        styles.setPaper(theme::tint(Role::Added), QsciLexerDiff::LineAdded);
        styles.setPaper(theme::tint(Role::Removed), QsciLexerDiff::LineRemoved);
        styles.setEolFill(true);
    }
    setCaretForegroundColor(theme::color(Role::Text));
    setSelectionBackgroundColor(colors.color(QPalette::Highlight));
    setSelectionForegroundColor(colors.color(QPalette::HighlightedText));
    setMarginsFont(theme::fixedFont());
    setMarginsBackgroundColor(colors.color(QPalette::Base));
    setMarginsForegroundColor(theme::color(Role::Muted));
}

} // namespace pw
