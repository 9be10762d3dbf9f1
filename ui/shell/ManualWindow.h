#pragma once

#include <QDialog>

class QLineEdit;
class QTextBrowser;

namespace pw {

class RowView;

/// The manual that is built into the program, in a window that stays open beside the main one.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);

    /// By its file's name in docs, without ".md".
    void showTopic(const QString &name, const QString &anchor = {});

private:
    struct Chapter {
        QString name;
        QString text;
    };

    void listChapters();
    void render(const Chapter &chapter);
    void follow(const QUrl &link);

    std::vector<Chapter> m_chapters;
    QLineEdit *m_search;
    RowView *m_contents;
    QTextBrowser *m_text;
};

} // namespace pw
