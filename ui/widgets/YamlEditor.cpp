#include "widgets/YamlEditor.h"

#include "chart/schema/Completion.h"
#include "chart/schema/ValuesSchema.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QToolTip>

namespace pw {

YamlEditor::YamlEditor(Document &document) : CodeView("yamlEditor"), m_document(document)
{
    constexpr int hoverDelayMs = 400;
    setAccessibleName(tr("YAML text"));
    setReadOnly(false);
    setIndentationsUseTabs(false);
    setTabWidth(2);
    setBackspaceUnindents(true);
    setCaretLineVisible(true);
    setMarginLineNumbers(0, true);
    send(SCI_SETMOUSEDWELLTIME, hoverDelayMs);

    send(SCI_AUTOCSETSEPARATOR, '\n');
    send(SCI_AUTOCSETIGNORECASE, 1);
    send(SCI_AUTOCSETORDER, 1);
    styleIndicators();

    connect(this, &QsciScintilla::textChanged, this, &YamlEditor::typed);
    connect(this, &QsciScintillaBase::SCN_CHARADDED, this, &YamlEditor::characterAdded);
    connect(this, &QsciScintillaBase::SCN_DWELLSTART, this, [this](int byte, int x, int y) {
        if (byte >= 0 && underMouse())
            QToolTip::showText(mapToGlobal(QPoint(x, y)), parts::toolTip(hoverText(byte)), this);
    });
    connect(&document, &Document::inputChanged, this, &YamlEditor::load);
    connect(&document, &Document::activeLayerChanged, this, &YamlEditor::load);
    connect(&document, &Document::findingsChanged, this, &YamlEditor::underline);
    connect(&document, &Document::analysisChanged, this, [this] {
        if (std::exchange(m_coversSecrets, !m_document.showsSecrets()) != m_coversSecrets)
            coverSecrets(true);
    });
    load();
}

void YamlEditor::applyTheme()
{
    CodeView::applyTheme();
    styleIndicators();
}

void YamlEditor::styleIndicators()
{
    constexpr int opaque = 255;
    constexpr int faint = 60;
    const auto define = [this](int indicator, IndicatorStyle style, QColor color, int alpha) {
        color.setAlpha(alpha);
        indicatorDefine(style, indicator);
        setIndicatorForegroundColor(color, indicator);
        setIndicatorOutlineColor(color, indicator);
    };
    define(InfoLine, DotsIndicator, theme::color(theme::Role::Accent), opaque);
    define(WarningLine, SquiggleIndicator, theme::color(theme::Role::Warning), opaque);
    define(ErrorLine, SquiggleIndicator, theme::color(theme::Role::Error), opaque);
    define(RevealMark, FullBoxIndicator, theme::color(theme::Role::Accent), faint);
    define(SecretCover, FullBoxIndicator, theme::color(theme::Role::Muted), opaque);
    setIndicatorDrawUnder(true, RevealMark);
    setCaretLineBackgroundColor(palette().color(QPalette::AlternateBase));
}

void YamlEditor::load()
{
    const ValuesSource layer =
        m_document.isOpen() ? m_document.layers()[static_cast<size_t>(m_document.activeLayer())] : ValuesSource();
    const bool isSameFile = std::exchange(m_shownLayer, layer.name) == layer.name;
    const QScopedValueRollback loading(m_isLoading, true);
    const int changedAt = setBytes(layer.text.utf8);
    setMarginWidth(0, QString::number(std::max(lines(), 10)) + u'0');
    if (changedAt < 0)
        return;
    setEolMode(layer.text.utf8.contains("\r\n") ? EolWindows : EolUnix);
    mark(RevealMark, {});
    // What a form or an undo has just changed comes into view.
    send(SCI_GOTOPOS, isSameFile ? send(SCI_GETTARGETEND) : 0);
    coverSecrets(true);
    underline();
}

void YamlEditor::typed()
{
    if (m_isLoading || !m_document.isOpen())
        return;
    mark(RevealMark, {});
    m_document.typeText(m_document.activeLayer(), bytes());
    constexpr int quickBytes = 20'000;
    coverSecrets(length() < quickBytes);
}

void YamlEditor::keyPressEvent(QKeyEvent *event)
{

    if (event->key() == Qt::Key_Escape && send(SCI_AUTOCACTIVE) == 0)
        CodeView::focusNextPrevChild(true);
    else if (event->key() == Qt::Key_Space && event->modifiers() == Qt::ControlModifier)
        complete();
    else
        CodeView::keyPressEvent(event);
}

void YamlEditor::characterAdded(int character)
{
    if (character == '\n')
        indentNewLine();
    else if (QChar::isLetter(static_cast<char32_t>(character)) && send(SCI_AUTOCACTIVE) == 0)
        complete();
}

void YamlEditor::indentNewLine()
{
    const int line = static_cast<int>(send(SCI_LINEFROMPOSITION, send(SCI_GETCURRENTPOS)));
    const QString above = text(line - 1);
    const auto keyColumn = std::ranges::find_if(above, [](QChar c) { return c != u' ' && c != u'-'; }) - above.begin();
    setIndentation(line, static_cast<int>(keyColumn) + (above.trimmed().endsWith(u':') ? tabWidth() : 0));
    send(SCI_GOTOPOS, send(SCI_GETLINEINDENTPOSITION, line));
}

const Value &YamlEditor::schema() const
{
    const ChartVersion &chart = m_document.analysis()->values().chart;
    if (m_schema.isAbsent() || m_schemaChart != chart) {
        m_schemaChart = chart;
        m_schema = valuesSchema(chart);
    }
    return m_schema;
}

void YamlEditor::complete()
{
    const long cursor = send(SCI_GETCURRENTPOS);
    const Completions offer = completionsAfter(bytes().left(cursor), schema());
    // QScintilla 2.13 crashes when the list would open at a point that is on no screen.
    const long start = cursor - offer.typed.toUtf8().size();
    const QPoint place(static_cast<int>(send(SCI_POINTXFROMPOSITION, 0, start)),
                       static_cast<int>(send(SCI_POINTYFROMPOSITION, 0, start)));
    if (!offer.candidates.isEmpty() && QGuiApplication::screenAt(mapToGlobal(place)) != nullptr)
        SendScintilla(SCI_AUTOCSHOW, static_cast<uintptr_t>(offer.typed.toUtf8().size()),
                      offer.candidates.join(u'\n').toUtf8().constData());
}

void YamlEditor::mark(int indicator, const std::vector<std::pair<int, int>> &ranges)
{
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORCLEARRANGE, 0, length());
    for (const auto &[begin, end] : ranges) {
        if (begin < length())
            send(SCI_INDICATORFILLRANGE, begin, std::min(end, length()) - begin);
    }
}

std::vector<std::pair<std::pair<int, int>, const Finding *>> YamlEditor::placedFindings() const
{
    std::vector<std::pair<std::pair<int, int>, const Finding *>> placed;
    for (const Finding &finding : m_document.findings()) {
        const Span &span = finding.origin.span;
        if (finding.origin.file() != m_shownLayer || !span.isValid())
            continue;
        // A span over many lines is marked on its first; an empty one to the end of its line.
        const int lineEnd = static_cast<int>(send(SCI_GETLINEENDPOSITION, span.line - 1));
        const bool isShort = span.endLine == span.line && span.endByte > span.beginByte;
        placed.push_back({{span.beginByte, isShort ? span.endByte : std::max(lineEnd, span.beginByte + 1)}, &finding});
    }
    return placed;
}

void YamlEditor::underline()
{
    // Until the findings have caught up, the old underlines move with the text.
    const std::vector<ValuesSource> &checked = m_document.latest()->values().layers;
    const auto layer = std::ranges::find(checked, m_shownLayer, &ValuesSource::name);
    if (layer != checked.end() && layer->text.utf8 != bytes())
        return;
    std::array<std::vector<std::pair<int, int>>, 3> bySeverity;
    for (const auto &[range, finding] : placedFindings())
        bySeverity.at(static_cast<size_t>(finding->severity)).push_back(range);
    for (size_t severity = 0; severity < bySeverity.size(); ++severity)
        mark(InfoLine + static_cast<int>(severity), bySeverity.at(severity));
}

void YamlEditor::coverSecrets(bool atOnce)
{
    m_findingSecrets.cancel();
    if (!m_coversSecrets || atOnce) {
        mark(SecretCover, m_coversSecrets ? Redactor::secretRanges(bytes()) : std::vector<std::pair<int, int>>());
        return;
    }
    m_findingSecrets.start([this, text = bytes()](const std::stop_token &) {
        return [this, ranges = Redactor::secretRanges(text)] { mark(SecretCover, ranges); };
    });
}

void YamlEditor::reveal(const Span &span)
{
    constexpr int linesAbove = 4;
    send(SCI_GOTOPOS, span.beginByte);
    send(SCI_SETFIRSTVISIBLELINE, std::max(send(SCI_VISIBLEFROMDOCLINE, span.line - 1) - linesAbove, 0L));
    mark(RevealMark, {{span.beginByte, span.endByte}});
}

QString YamlEditor::hoverText(int byte) const
{
    QStringList paragraphs;
    for (const auto &[range, finding] : placedFindings()) {
        if (byte >= range.first && byte <= range.second)
            paragraphs << finding->message;
    }
    if (isCovered(byte))
        paragraphs << tr("A secret. View > Show Secrets uncovers it.");
    if (paragraphs.isEmpty())
        paragraphs << helpForLastLine(bytes().left(send(SCI_GETLINEENDPOSITION, send(SCI_LINEFROMPOSITION, byte))),
                                      schema());
    return paragraphs.join("\n\n");
}

} // namespace pw
