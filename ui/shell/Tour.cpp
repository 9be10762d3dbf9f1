#include "shell/Tour.h"

#include "widgets/Parts.h"

namespace pw {

Tour::Tour()
    : Strip(Qt::BottomEdge), m_progress(new Pill), m_text(parts::paragraph()),
      m_next(parts::pushButton("tourNext", tr("Next"), this, [this] { showStop(m_stop + 1); }))
{
    setObjectName("tour");
    QHBoxLayout *layout = parts::row(
        {m_progress, m_text, m_next, parts::pushButton("tourEnd", tr("End the tour"), this, [this] { hide(); })});
    layout->setStretch(1, 1);
    layout->setContentsMargins(theme::margin, theme::tight, theme::margin, theme::tight);
    setLayout(layout);
    hide();
}

void Tour::showStop(int index)
{
    const QList<std::pair<QString, QString>> stops{
        {"Overview", tr("This sample is yours to break: nothing is contacted. The Overview says what is wrong and what "
                        "to do next.")},
        {"Types", tr("Raise a type's CPU and watch its fit. The YAML follows, and keeps its comments.")},
        {"Preview", tr("This is the pod that the patches make. Choose an effect to see its lines.")},
        {"Pools", tr("Fit is judged against these pools. Import them from a cluster, or describe them here.")},
        {"Workloads", tr("Each job is tried on each environment. Choose one to see where its pods would land.")},
        {"Deploy", tr("A plan shows what would change before anything does. F1 opens the manual for any page.")}};
    m_stop = index;
    m_progress->display(tr("Tour: %1 of %2").arg(index + 1).arg(stops.size()), theme::Role::Accent);
    m_text->setText(stops.at(index).second);
    m_next->setVisible(index + 1 < stops.size());
    show();
    emit pageRequested(stops.at(index).first);
}

} // namespace pw
