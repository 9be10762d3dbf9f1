#pragma once

#include "widgets/Parts.h"

class QListWidget;
class QStackedWidget;

namespace pw {

struct Proposal;

/// Shows the checks and the sections of any proposal, one at a time.
class ProposalPanel : public QWidget {
    Q_OBJECT
public:
    ProposalPanel();

    void setProposal(const Proposal &proposal);

private:
    void addPart(const QString &title, const QIcon &icon, QWidget *view);

    QListWidget *m_parts;
    QStackedWidget *m_views;
};

} // namespace pw
