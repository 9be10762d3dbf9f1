#include "widgets/YamlEditor.h"

#include "chart/schema/Completion.h"
#include "chart/schema/ValuesSchema.h"

#include "scheduling/WorkloadKeys.h"
#include "yaml/Comments.h"
#include <QGuiApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QToolTip>
#include <Qsci/qscicommandset.h>

namespace pw {
namespace {

/// Up to this length, the secrets of a text are found on the GUI thread.
constexpr int quickBytes = 8000;

} // namespace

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
    setWrapMode(WrapNone);
    setFolding(PlainFoldStyle);
    send(SCI_MARKERDEFINE, SC_MARKNUM_FOLDER, SC_MARK_ARROW);
    send(SCI_MARKERDEFINE, SC_MARKNUM_FOLDEROPEN, SC_MARK_ARROWDOWN);
    send(SCI_SETMARGINLEFT, 0, theme::tight);
    send(SCI_SETMOUSEDWELLTIME, hoverDelayMs);
    // Scintilla would keep these keys from the window's commands.
    for (const Qt::Key key : {Qt::Key_Slash, Qt::Key_BracketLeft, Qt::Key_BracketRight, Qt::Key_D}) {
        for (const QKeyCombination keys : {Qt::CTRL | key, Qt::CTRL | Qt::SHIFT | key}) {
            if (QsciCommand *command = standardCommands()->boundTo(keys.toCombined()))
                command->setKey(0);
        }
    }

    send(SCI_AUTOCSETSEPARATOR, '\n');
    send(SCI_AUTOCSETIGNORECASE, 1);
    send(SCI_AUTOCSETORDER, 1);
    styleIndicators();

    connect(this, &QsciScintilla::textChanged, this, &YamlEditor::typed);
    connect(this, &YamlEditor::settled, this, [this] {
        // Setting it repaints the whole editor.
        if (const auto digits = QString::number(std::max(lines(), 10)).size();
            std::exchange(m_digits, digits) != digits)
            setMarginWidth(0, QString(digits + 1, u'0'));
    });
    connect(this, &QsciScintillaBase::SCN_CHARADDED, this, &YamlEditor::characterAdded);
    connect(this, &QsciScintillaBase::SCN_DWELLSTART, this, [this](int byte, int x, int y) {
        if (byte >= 0 && underMouse())
            QToolTip::showText(mapToGlobal(QPoint(x, y)), parts::toolTip(hoverText(byte)), this);
    });
    connect(this, &QsciScintillaBase::SCN_DWELLEND, this, &QToolTip::hideText);
    connect(&document, &Document::inputChanged, this, &YamlEditor::load);
    connect(&document, &Document::activeLayerChanged, this, &YamlEditor::load);
    connect(&document, &Document::findingsChanged, this, &YamlEditor::underline);
    connect(&document, &Document::analysisChanged, this, [this] {
        if (std::exchange(m_coversSecrets, !m_document.showsSecrets()) != m_coversSecrets)
            coverSecrets(true);
    });
    display(m_document.shownSource(), Redactor::secretRanges(m_document.shownSource().text.utf8));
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
    define(MatchMark, FullBoxIndicator, theme::fill(theme::Role::Warning), faint);
    setIndicatorDrawUnder(true, RevealMark);
    setIndicatorDrawUnder(true, MatchMark);
    const QColor ground = theme::color(theme::Ground::Card);
    setFoldMarginColors(ground, ground);
    for (const int marker : {SC_MARKNUM_FOLDER, SC_MARKNUM_FOLDEROPEN}) {
        const QColor arrow =
            marker == SC_MARKNUM_FOLDER ? theme::color(theme::Role::Accent) : palette().color(QPalette::Mid);
        SendScintilla(SCI_MARKERSETFORE, marker, arrow);
        SendScintilla(SCI_MARKERSETBACK, marker, arrow);
    }
    setCaretLineBackgroundColor(palette().color(QPalette::AlternateBase));
}

void YamlEditor::load()
{
    const ValuesSource layer = m_document.shownSource();
    m_loading.cancel();
    m_isBehind = layer.name != m_shownLayer || layer.text.utf8 != bytes();
    if (!m_isBehind)
        return;
    if (hasFocus() || layer.name != m_shownLayer || layer.text.utf8.size() < quickBytes) {
        catchUp();
        return;
    }
    // The text waits for its covers, so that no secret shows even for a moment.
    m_loading.start([this, layer](const std::stop_token &) {
        return [this, layer, secrets = Redactor::secretRanges(layer.text.utf8)] { display(layer, secrets); };
    });
}

void YamlEditor::catchUp()
{
    if (!m_isBehind)
        return;
    m_loading.cancel();
    const ValuesSource layer = m_document.shownSource();
    display(layer, Redactor::secretRanges(layer.text.utf8));
}

void YamlEditor::display(const ValuesSource &layer, const std::vector<Range> &secrets)
{
    const bool isSameFile = std::exchange(m_shownLayer, layer.name) == layer.name;
    const QScopedValueRollback loading(m_isLoading, true);
    m_isBehind = false;
    if (!isSameFile) {
        setAllFolded(false);
        setScrollWidth(1);
    }
    if (setBytes(layer.text.utf8) >= 0) {
        setEolMode(layer.text.utf8.contains("\r\n") ? EolWindows : EolUnix);
        mark(RevealMark, {});
        // What a form or an undo has just changed comes into view.
        const auto end = static_cast<int>(isSameFile ? send(SCI_GETTARGETEND) : 0);
        select({end, end});
    }
    m_findingSecrets.cancel();
    mark(SecretCover, m_coversSecrets ? secrets : std::vector<Range>());
    underline();
    emit settled();
}

void YamlEditor::typed()
{
    if (m_isLoading || !m_document.isOpen())
        return;
    mark(RevealMark, {});
    m_document.typeText(m_document.shownDocument(), bytes());
    coverSecrets(false);
    emit settled();
}

void YamlEditor::editAsOneStep(const QString &label, const std::function<void()> &edit)
{
    {
        const QScopedValueRollback loading(m_isLoading, true);
        edit();
    }
    m_document.typeText(m_document.shownDocument(), bytes(), label);
    coverSecrets(true);
    emit settled();
}

std::vector<CodeView::Range> YamlEditor::markMatches(const QString &sought, bool matchesCase)
{
    const QByteArray utf8 = sought.toUtf8();
    std::vector<Range> matches;
    send(SCI_SETSEARCHFLAGS, matchesCase ? SCFIND_MATCHCASE : 0);
    for (int from = 0; !utf8.isEmpty(); from = matches.back().second) {
        send(SCI_SETTARGETRANGE, from, length());
        if (SendScintilla(SCI_SEARCHINTARGET, static_cast<uintptr_t>(utf8.size()), utf8.constData()) < 0)
            break;
        matches.emplace_back(send(SCI_GETTARGETSTART), send(SCI_GETTARGETEND));
    }
    mark(MatchMark, matches);
    return matches;
}

void YamlEditor::replaceRanges(const QString &label, const std::vector<Range> &ranges, const QByteArray &replacement)
{
    editAsOneStep(label, [&] {
        for (auto range = ranges.rbegin(); range != ranges.rend(); ++range) {
            send(SCI_SETTARGETRANGE, range->first, range->second);
            SendScintilla(SCI_REPLACETARGET, static_cast<uintptr_t>(replacement.size()), replacement.constData());
        }
    });
}

void YamlEditor::toggleComment()
{
    catchUp();
    const auto [begin, end] = selection();
    const CommentToggle toggle = commentToggleFor(bytes(), begin, end);
    replaceRanges(tr("Toggle comment"), toggle.ranges, toggle.replacement);
}

void YamlEditor::toggleFold()
{
    const long line = send(SCI_LINEFROMPOSITION, send(SCI_GETCURRENTPOS));
    const bool opensBlock = (send(SCI_GETFOLDLEVEL, line) & SC_FOLDLEVELHEADERFLAG) != 0;
    const long head = opensBlock ? line : send(SCI_GETFOLDPARENT, line);
    if (head < 0)
        return;
    if (head != line)
        goToLine(static_cast<int>(head) + 1);
    send(SCI_TOGGLEFOLD, head);
}

void YamlEditor::setAllFolded(bool folded)
{
    send(SCI_FOLDALL, folded ? 0 : 1);
    // A cursor that is out of sight would take typing unseen.
    long line = send(SCI_LINEFROMPOSITION, send(SCI_GETCURRENTPOS));
    for (; line > 0 && send(SCI_GETLINEVISIBLE, line) == 0; --line)
        send(SCI_GOTOLINE, line - 1);
}

bool YamlEditor::coversAnyOf(Range range) const
{
    const long uncoveredEnd = send(SCI_INDICATOREND, SecretCover, range.first);
    return isCovered(range.first) || (uncoveredEnd > range.first && uncoveredEnd < range.second);
}

void YamlEditor::explain()
{
    const long cursor = send(SCI_GETCURRENTPOS);
    const QString help = hoverText(static_cast<int>(cursor));
    const QPoint place(static_cast<int>(send(SCI_POINTXFROMPOSITION, 0, cursor)),
                       static_cast<int>(send(SCI_POINTYFROMPOSITION, 0, cursor)));
    QToolTip::showText(mapToGlobal(place), parts::toolTip(help.isEmpty() ? tr("This line has no known key.") : help),
                       this);
}

void YamlEditor::focusInEvent(QFocusEvent *event)
{
    catchUp();
    CodeView::focusInEvent(event);
}

void YamlEditor::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && send(SCI_AUTOCACTIVE) == 0)
        CodeView::focusNextPrevChild(true);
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
    if (m_document.showsWorkload())
        return workloadSchema();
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

void YamlEditor::mark(int indicator, const std::vector<Range> &ranges)
{
    send(SCI_SETINDICATORCURRENT, indicator);
    send(SCI_INDICATORCLEARRANGE, 0, length());
    for (const auto &[begin, end] : ranges) {
        if (begin < length())
            send(SCI_INDICATORFILLRANGE, begin, std::min(end, length()) - begin);
    }
}

std::vector<std::pair<CodeView::Range, const Finding *>> YamlEditor::placedFindings() const
{
    std::vector<std::pair<Range, const Finding *>> placed;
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
    if (m_isBehind || (layer != checked.end() && layer->text.utf8 != bytes()))
        return;
    std::array<std::vector<Range>, 3> bySeverity;
    for (const auto &[range, finding] : placedFindings())
        bySeverity.at(static_cast<size_t>(finding->severity)).push_back(range);
    for (size_t severity = 0; severity < bySeverity.size(); ++severity)
        mark(InfoLine + static_cast<int>(severity), bySeverity.at(severity));
}

void YamlEditor::coverSecrets(bool atOnce)
{
    m_findingSecrets.cancel();
    if (!m_coversSecrets || atOnce || length() < quickBytes) {
        mark(SecretCover, m_coversSecrets ? Redactor::secretRanges(bytes()) : std::vector<Range>());
        return;
    }
    m_findingSecrets.start([this, text = bytes()](const std::stop_token &) {
        return [this, ranges = Redactor::secretRanges(text)] { mark(SecretCover, ranges); };
    });
}

void YamlEditor::reveal(const Span &span)
{
    constexpr int linesAbove = 4;
    catchUp();
    select({span.beginByte, span.beginByte});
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
    paragraphs << helpForLastLine(bytes().left(send(SCI_GETLINEENDPOSITION, send(SCI_LINEFROMPOSITION, byte))),
                                  schema());
    paragraphs.removeAll(QString());
    return paragraphs.join("\n\n");
}

} // namespace pw
