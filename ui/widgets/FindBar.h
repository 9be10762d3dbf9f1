#pragma once

#include <QWidget>

class QAction;
class QLineEdit;

namespace pw {

class Label;
class YamlEditor;

/// Finds and replaces plain text in an editor. Hidden until it is opened.
class FindBar : public QWidget {
    Q_OBJECT

public:
    explicit FindBar(YamlEditor *editor);

    /// Starts from the selected text, if that is part of one line.
    void open(bool replaces);
    /// Selects the next match, or the previous one, and goes round at the ends.
    void step(bool forwards);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void search();
    void selectFrom(int byte, bool forwards);
    void showCount();
    void replaceOne();
    void replaceAll();
    void dismiss();

    YamlEditor *m_editor;
    QLineEdit *m_sought;
    QLineEdit *m_replacement;
    Label *m_count;
    QAction *m_matchesCase;
    QWidget *m_replaceRow;
    std::vector<std::pair<int, int>> m_matches;
};

} // namespace pw
