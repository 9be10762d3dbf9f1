#pragma once

#include "document/Document.h"
#include "widgets/CodeView.h"

namespace pw {

/// The text of the document's shown source: with underlines, hover text, completion, folding and covered secrets.
class YamlEditor : public CodeView {
    Q_OBJECT

public:
    explicit YamlEditor(Document &document);

    /// Scrolls to the span and marks it, leaving the keyboard where it is.
    void reveal(const Span &span);
    [[nodiscard]] QString hoverText(int byte) const;
    [[nodiscard]] bool isCovered(int byte) const { return send(SCI_INDICATORVALUEAT, SecretCover, byte) != 0; }
    [[nodiscard]] bool coversAnyOf(Range range) const;
    /// Offers what may be typed at the cursor.
    void complete();
    /// Shows for the cursor what the pointer would.
    void explain();

    /// A long text follows a form's edit a moment later. This ends the wait, and comes before any use of positions.
    void catchUp();
    /// Gives the places of the text, in order.
    std::vector<Range> markMatches(const QString &sought, bool matchesCase);
    /// One undo step. The ranges are in order.
    void replaceRanges(const QString &label, const std::vector<Range> &ranges, const QByteArray &replacement);
    /// Of the selected lines, or the cursor's.
    void toggleComment();
    /// Of the innermost block that holds the cursor.
    void toggleFold();
    void setAllFolded(bool folded);

signals:
    /// The text has changed, for whatever reason. Unlike textChanged(), it comes once for each step.
    void settled();

protected:
    void applyTheme() override;
    /// Tab indents here, and Escape is the way out for the keyboard.
    bool focusNextPrevChild(bool /*next*/) override { return false; }
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    /// Scintilla leaves the numbers from 8 to the application.
    enum Indicator { InfoLine = 8, WarningLine, ErrorLine, RevealMark, MatchMark, SecretCover };

    void styleIndicators();
    void load();
    void display(const ValuesSource &layer, const std::vector<Range> &secrets);
    void typed();
    void editAsOneStep(const QString &label, const std::function<void()> &edit);
    void characterAdded(int character);
    void indentNewLine();
    void underline();
    void coverSecrets(bool atOnce);
    void mark(int indicator, const std::vector<Range> &ranges);
    [[nodiscard]] std::vector<std::pair<Range, const Finding *>> placedFindings() const;
    [[nodiscard]] const Value &schema() const;

    Document &m_document;
    QString m_shownLayer;
    bool m_isLoading = false;
    bool m_coversSecrets = true;
    mutable Value m_schema;
    mutable ChartVersion m_schemaChart;
    bool m_isBehind = false;
    qsizetype m_digits = 0;
    LatestJob m_findingSecrets{this};
    LatestJob m_loading{this};
};

} // namespace pw
