#pragma once

#include "document/ClusterSession.h"
#include "document/LatestJob.h"
#include "operations/live/ClusterState.h"

#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace pw {

class Banner;
class FollowedLog;

/// The log of one of the operator's pods as it grows. A search leaves only the lines that have its words.
class LogTab : public QWidget {
    Q_OBJECT

public:
    explicit LogTab(ClusterSession &cluster);
    /// Null ends the following.
    void display(const ClusterStatePtr &state);

private:
    void followChosen();
    void takeNews();
    void append(const QStringList &lines);
    void refill();

    ClusterSession &m_cluster;
    ClusterStatePtr m_state;
    /// The UID of the pod that m_log is of.
    QString m_followed;
    std::shared_ptr<FollowedLog> m_log;
    QStringList m_lines;
    QComboBox *m_pod;
    QLineEdit *m_search;
    QLabel *m_count;
    Banner *m_trouble;
    QPlainTextEdit *m_text;
    QTimer m_collector;
    LatestJob m_following;
};

} // namespace pw
