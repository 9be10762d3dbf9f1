#include <QApplication>
#include <QLabel>
#include <QMainWindow>

/// The least that a Qt Widgets program does to show a line of text in a window of Podwright's size.
int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    QMainWindow window;
    window.setCentralWidget(new QLabel("Bare"));
    window.resize(1280, 720);
    window.show();
    return QApplication::exec();
}
