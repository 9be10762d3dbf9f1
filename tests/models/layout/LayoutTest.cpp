#include "support/Fixtures.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace pw::test {
namespace {

/// For each folder, the folders that it includes from, each with one "FILE includes HEADER" as the witness.
using FolderGraph = QMap<QString, QMap<QString, QString>>;

/// An include counts for the two folders where the paths part: models/chart/rules to models/yaml is one from
/// models/chart to models/yaml. A folder's own files are a sibling of its subfolders.
void addInclude(FolderGraph &graph, const QString &file, const QString &header)
{
    const QStringList from = QFileInfo(file).path().split(u'/');
    const QStringList to = QFileInfo(header).path().split(u'/');
    if (from == to)
        return;
    const qsizetype depth = std::ranges::mismatch(from, to).in1 - from.begin() + 1;
    graph[from.mid(0, depth).join(u'/')].insert(to.mid(0, depth).join(u'/'), file + " includes " + header);
}

FolderGraph includesBelow(const QDir &root)
{
    static const QRegularExpression include("^#include \"([^\"]+)\"", QRegularExpression::MultilineOption);
    const QStringList tops{"models", "ui", "app"};
    FolderGraph graph;
    for (const QString &top : tops) {
        QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString file = root.relativeFilePath(files.next());
            const QStringList places = QStringList{QFileInfo(file).path(), top} + tops;
            const QString text = QString::fromUtf8(contentsOf(root.filePath(file)));
            for (const QRegularExpressionMatch &match : include.globalMatch(text)) {
                const auto headerIn = [&](const QString &place) {
                    return QDir::cleanPath(place + u'/' + match.captured(1));
                };
                const auto place =
                    std::ranges::find_if(places, [&](const QString &each) { return root.exists(headerIn(each)); });
                if (place != places.end())
                    addInclude(graph, file, headerIn(*place));
            }
        }
    }
    return graph;
}

/// The witnesses of the shortest way from a folder back to itself; empty if there is none.
QStringList circleThrough(const FolderGraph &graph, const QString &start)
{
    QMap<QString, QStringList> ways;
    for (QStringList queue{start}; !queue.isEmpty() && !ways.contains(start);) {
        const QString folder = queue.takeFirst();
        const QStringList way = ways.value(folder);
        const QMap<QString, QString> included = graph.value(folder);
        for (const auto &[next, witness] : included.asKeyValueRange()) {
            if (ways.contains(next))
                continue;
            ways.insert(next, way + QStringList{witness});
            queue << next;
        }
    }
    return ways.value(start);
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void includesPointOneWay_data()
    {
        const FolderGraph graph = includesBelow(QDir(PODWRIGHT_SOURCE_DIR));
        QVERIFY(graph.value("ui").contains("models"));
        QTest::addColumn<QStringList>("circle");
        for (const QString &folder : graph.keys())
            QTest::newRow(qPrintable(folder)) << circleThrough(graph, folder);
    }

    void includesPointOneWay()
    {
        QFETCH(QStringList, circle);
        QVERIFY2(circle.isEmpty(), qPrintable(u'\n' + circle.join(u'\n')));
    }

    void aCircleThroughThreeFoldersIsNamed()
    {
        const Folder folder;
        folder.write("models/a/x/A.h", "#include \"b/B.h\"\n");
        folder.write("models/a/y/Other.h", "");
        folder.write("models/b/B.h", "#include \"c/C.h\"\n");
        folder.write("models/c/C.h", "#include \"a/y/Other.h\"\n");
        QCOMPARE(circleThrough(includesBelow(QDir(folder.path())), "models/a"),
                 (QStringList{"models/a/x/A.h includes models/b/B.h", "models/b/B.h includes models/c/C.h",
                              "models/c/C.h includes models/a/y/Other.h"}));
    }

    void aCircleBetweenAFolderAndItsSubfolderIsNamed()
    {
        const Folder folder;
        folder.write("ui/pages/Page.h", "#include \"pages/one/One.h\"\n");
        folder.write("ui/pages/one/One.h", "#include \"pages/Page.h\"\n");
        QCOMPARE(circleThrough(includesBelow(QDir(folder.path())), "ui/pages/one").size(), 2);
    }
};

PW_REGISTER_TEST(LayoutTest)

} // namespace pw::test

#include "LayoutTest.moc"
