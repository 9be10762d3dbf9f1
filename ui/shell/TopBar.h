#pragma once

#include "shell/Pages.h"
#include "theme/Label.h"
#include "theme/Pill.h"
#include "theme/Strip.h"

class QComboBox;
class QToolButton;

namespace pw {

/// Says where the user is: the environment, its cloud, cluster and chart, and the state of its files in git.
class TopBar : public Strip {
    Q_OBJECT

public:
    /// The actions change the chart, show the YAML and plan a deployment.
    TopBar(const PageParts &with, QAction *chart, QAction *yaml, QAction *plan);

private:
    void showEnvironment();
    void showPlace();
    void showHealth();
    void readGit();
    void showGit();

    PageParts m_with;
    QComboBox *m_switcher;
    Label *m_title;
    Pill *m_protection;
    Label *m_place;
    QToolButton *m_chart;
    Pill *m_health;
    QToolButton *m_git;
    /// Empty outside a repository.
    QString m_branch;
    QStringList m_uncommitted;
    LatestJob m_readingGit{this};
};

} // namespace pw
