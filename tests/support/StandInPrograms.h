#pragma once

#include "support/Fixtures.h"

namespace pw::test {

/// Stand-ins for az, aws, gcloud and anyscale, first in PATH for as long as this object lives. They contact nothing.
/// az gives tokens that ArmStandIn accepts; aws and gcloud keep a bucket's rules in aws-cors.json and gcloud-cors.json.
/// anyscale notes what it has verified in the file "verified", and fails while there is a file "anyscale-refuses".
class StandInPrograms {
public:
    StandInPrograms();
    ~StandInPrograms();
    Q_DISABLE_COPY_MOVE(StandInPrograms)

    /// Gives a program another shell script. Its calls are still recorded.
    void replace(const QString &program, const QByteArray &script) const;
    /// Leaves no program at all in PATH.
    void hideAll() const;
    /// A line for each call so far, with the value of ANYSCALE_HOST in front if it was set.
    [[nodiscard]] QString calls() const { return QString::fromUtf8(folder.read("calls")); }

    Folder folder;

private:
    QByteArray m_path;
};

} // namespace pw::test
