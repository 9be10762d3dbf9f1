#pragma once

#include "document/Document.h"
#include "widgets/CodeView.h"

namespace pw {

/// The text of the document's active layer: with underlines, hover text, completion and covered secrets.
class YamlEditor : public CodeView {
    Q_OBJECT

public:
    explicit YamlEditor(Document &document);

    /// Scrolls to the span and marks it, leaving the keyboard where it is.
    void reveal(const Span &span);
    [[nodiscard]] QString hoverText(int byte) const;
    [[nodiscard]] bool isCovered(int byte) const { return send(SCI_INDICATORVALUEAT, SecretCover, byte) != 0; }
    /// Offers what may be typed at the cursor.
    void complete();

protected:
    void applyTheme() override;
    /// Tab indents here, and Escape is the way out for the keyboard.
    bool focusNextPrevChild(bool /*next*/) override { return false; }
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Scintilla leaves the numbers from 8 to the application.
    enum Indicator { InfoLine = 8, WarningLine, ErrorLine, RevealMark, SecretCover };

    void styleIndicators();
    void load();
    void typed();
    void characterAdded(int character);
    void indentNewLine();
    void underline();
    void coverSecrets(bool atOnce);
    void mark(int indicator, const std::vector<std::pair<int, int>> &ranges);
    [[nodiscard]] std::vector<std::pair<std::pair<int, int>, const Finding *>> placedFindings() const;
    [[nodiscard]] const Value &schema() const;

    Document &m_document;
    QString m_shownLayer;
    bool m_isLoading = false;
    bool m_coversSecrets = true;
    mutable Value m_schema;
    mutable ChartVersion m_schemaChart;
    LatestJob m_findingSecrets{this};
};

} // namespace pw
