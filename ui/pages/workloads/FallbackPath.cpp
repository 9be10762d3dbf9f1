#include "pages/workloads/FallbackPath.h"

#include "theme/Label.h"
#include "theme/Pill.h"
#include "theme/Shapes.h"
#include "widgets/Parts.h"
#include "widgets/ProspectCell.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QPainter>

namespace pw {
namespace {

TableCell verdictOfPoint(const Waypoint &point)
{
    if (point.kind == Waypoint::Kind::NotTried)
        return TableCell::pill(FallbackPath::tr("Not tried"), theme::Role::Muted);
    return prospectCell(point.attempt.prospect);
}

/// What stands between two buttons.
QString wayBetween(const Waypoint &from, const Waypoint &to, bool keepsOrder)
{
    if (to.kind == Waypoint::Kind::Elsewhere)
        return from.kind == to.kind ? QString() : FallbackPath::tr("If it were sent to");
    if (!keepsOrder)
        return FallbackPath::tr("or, in any order,");
    if (from.attempt.prospect == Prospect::Fails && from.kind == Waypoint::Kind::Tried && from.waitSeconds)
        return FallbackPath::tr("after %1  →").arg(waitText(*from.waitSeconds));
    return QStringLiteral("→");
}

class WaypointButton : public QAbstractButton {
public:
    explicit WaypointButton(const Waypoint &point)
    {
        const TableCell verdict = verdictOfPoint(point);
        const QString title = point.title.isEmpty() ? FallbackPath::tr("The primary resource") : point.title;
        setAccessibleName(title + ": " + verdict.text);
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setLayout(parts::row({new Label(title, theme::TextStyle::Strong),
                              new Pill(verdict.text, verdict.color.value_or(theme::Role::Muted))}));
        layout()->setContentsMargins(theme::margin, theme::gap, theme::margin, theme::gap);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        theme::paintCard(painter, rect());
        if (isChecked() || hasFocus() || underMouse())
            theme::paintBox(painter, rect(), {}, theme::fill(theme::Role::Accent), theme::cardRadius);
        if (isChecked())
            theme::paintBox(painter, rect() - (QMargins() + 1), {}, theme::fill(theme::Role::Accent),
                            theme::cardRadius - 1);
    }
};

} // namespace

FallbackPath::FallbackPath() : m_buttons(new QButtonGroup(this))
{
    setObjectName("fallbackPath");
    setLayout(parts::row({}));
    layout()->setAlignment(Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_buttons, &QButtonGroup::idClicked, this, &FallbackPath::chosen);
}

void FallbackPath::display(const std::vector<Waypoint> &points, int current, bool keepsOrder)
{
    QStringList ways;
    QStringList shown;
    for (size_t index = 0; index < points.size(); ++index) {
        ways << (index == 0 ? QString() : wayBetween(points[index - 1], points[index], keepsOrder));
        shown << ways.last() << points[index].title + ": " + verdictOfPoint(points[index]).text;
    }
    if (std::exchange(m_shown, shown) != shown) {
        qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
        for (int index = 0; const Waypoint &point : points) {
            if (!ways[index].isEmpty())
                layout()->addWidget(new Label(ways[index], theme::TextStyle::Body, theme::Role::Muted));
            auto *button = new WaypointButton(point);
            button->setObjectName("waypoint-" + point.title);
            layout()->addWidget(button);
            m_buttons->addButton(button, index++);
        }
        shown.removeAll(QString());
        setAccessibleName(shown.join(u' '));
    }
    m_buttons->button(current)->setChecked(true);
}

} // namespace pw
