#pragma once

#include "widgets/Parts.h"

#include <Qsci/qsciscintilla.h>

namespace pw {

/// Text in the fixed font, coloured by the theme. It keeps bytes as they are, line ends included.
class CodeView : public QsciScintilla {
    Q_OBJECT

public:
    enum class Language { Yaml, Diff };

    explicit CodeView(const QString &name, Language language = Language::Yaml);

    [[nodiscard]] QByteArray bytes() const;
    /// Replaces only what differs, so that the cursor and the scroll position survive.
    /// Gives the byte at which the change starts, or -1.
    int setBytes(const QByteArray &utf8);

    /// Bytes from the first to before the second.
    using Range = std::pair<int, int>;
    [[nodiscard]] Range selection() const;
    /// Unfolds and scrolls as far as it takes to show it.
    void select(Range range);
    /// Counted from 1.
    void goToLine(int line);

protected:
    void changeEvent(QEvent *event) override;
    /// Scintilla keeps Tab for itself in text that can be edited.
    bool focusNextPrevChild(bool next) override;
    virtual void applyTheme();
    /// One of Scintilla's messages with two numbers.
    long send(unsigned int message, long first = 0, long second = 0) const;

private:
    void applyColors();

    Language m_language;
};

} // namespace pw
