#include "theme/ActionCard.h"

#include "theme/Label.h"
#include "theme/Shapes.h"

#include <QAction>
#include <QPainter>
#include <QVBoxLayout>

namespace pw {
namespace {

constexpr int badgeSize = theme::section + theme::wide;

} // namespace

ActionCard::ActionCard(QAction *action)
{
    setIcon(action->icon());
    setAccessibleName(action->iconText());
    setAccessibleDescription(action->statusTip());
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *explanation = new QLabel(action->statusTip());
    explanation->setWordWrap(true);
    explanation->setForegroundRole(QPalette::PlaceholderText);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(badgeSize + 2 * theme::wide, theme::wide, theme::wide, theme::wide);
    layout->setSpacing(theme::tight);
    layout->addWidget(new Label(action->iconText(), theme::TextStyle::Heading));
    layout->addWidget(explanation);
    layout->addStretch(1);
    connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
}

void ActionCard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    theme::paintCard(painter, rect());
    if (hasFocus() || underMouse())
        theme::paintBox(painter, rect(), {}, theme::fill(theme::Role::Accent), theme::cardRadius);
    const QRect badge(theme::wide, theme::wide, badgeSize, badgeSize);
    theme::paintBox(painter, badge, theme::tint(theme::Role::Accent), {}, theme::cardRadius);
    icon().paint(&painter, badge - (QMargins() + theme::gap + 2));
}

} // namespace pw
