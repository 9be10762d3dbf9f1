#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace pw {

class Document;
class Workspace;

/// `added` gets the name of the file, which is in no folder until the project is saved.
void askForNewWorkload(QWidget *parent, Document &document, const std::function<void(const QString &)> &added);
/// Gives the last file that was added; empty if none was.
QString addWorkloadFiles(Document &document, Workspace &workspace);
/// Takes it out of the project. The file stays on disk.
void removeWorkloadFile(Document &document, const QString &file);

} // namespace pw
