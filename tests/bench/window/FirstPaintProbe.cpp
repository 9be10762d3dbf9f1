#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>

#include <cstdlib>

/// Ends any Qt program once it has painted, so that the benchmark needs no hook in the programs that it times.
/// Loaded with `-plugin first-paint`.
class FirstPaintProbe : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "probe.json")

public:
    QObject *create(const QString & /*name*/, const QString & /*specification*/) override
    {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, this, [] { std::_Exit(0); });
        return false;
    }
};

#include "FirstPaintProbe.moc"
