#pragma once

#include "document/ClusterSession.h"
#include "operations/Verdict.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace pw {

class Card;
class ClusterJobs;
class Document;
struct Examination;

/// The doctor's verdicts, and the way to a support bundle.
class DoctorTab : public QWidget {
    Q_OBJECT

public:
    DoctorTab(Document &document, ClusterSession &cluster);
    void run();

private:
    void present(const std::shared_ptr<const Examination> &examination, const Verdicts &verdicts);
    void saveBundle();

    Document &m_document;
    std::shared_ptr<const Examination> m_examination;
    Verdicts m_verdicts;
    ClusterJobs *m_jobs;
    QStackedWidget *m_views;
    QWidget *m_list = nullptr;
    Card *m_card;
};

} // namespace pw
