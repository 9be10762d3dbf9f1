#pragma once

#include <QMenu>

class QSettings;

namespace pw {

class MainWindow;
class YamlPane;

/// The commands of the YAML editor. Each brings the editor into view first.
class YamlMenu : public QMenu {
    Q_OBJECT

public:
    YamlMenu(MainWindow &window, QSettings &settings);

private:
    QAction *addCommand(const QString &name, const QString &text, const QKeySequence &keys,
                        const std::function<void(YamlPane &)> &run);
    void followDocument();

    MainWindow &m_window;
    QAction *m_wraps = nullptr;
    /// Null until a document has been open.
    YamlPane *m_pane = nullptr;
};

} // namespace pw
