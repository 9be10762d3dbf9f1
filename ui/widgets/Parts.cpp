#include "widgets/Parts.h"

#include "theme/Style.h"

#include "itemmodels/TableRow.h"

#include <QAction>
#include <QCompleter>
#include <QScrollArea>
#include <QSplitter>
#include <QTabWidget>

namespace pw::parts {
namespace {

/// Text that wraps to whatever width it is given.
class Paragraph : public QLabel {
public:
    using QLabel::QLabel;

    /// QLabel's own is the height at the least width, which a form would reserve.
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
};

} // namespace

QLabel *label(const QString &text)
{
    auto *made = new QLabel(text);
    made->setTextFormat(Qt::PlainText);
    return made;
}

QLabel *paragraph(const QString &text, bool muted)
{
    auto *made = new Paragraph(text);
    made->setTextFormat(Qt::PlainText);
    made->setWordWrap(true);
    made->setMinimumWidth(1);
    made->setTextInteractionFlags(Qt::TextSelectableByMouse);
    if (muted)
        made->setForegroundRole(QPalette::PlaceholderText);
    return made;
}

QLabel *heading(const QString &text, double scale)
{
    QLabel *made = label(text);
    QFont font = made->font();
    font.setWeight(QFont::DemiBold);
    font.setPointSizeF(font.pointSizeF() * scale);
    made->setFont(font);
    return made;
}

QString toolTip(const QString &plainText)
{
    return plainToolTip(plainText);
}

QString withoutMnemonic(QString text)
{
    return text.replace("&", "&&");
}

QAction *action(const QString &name, const QString &text, const QString &icon, QObject *context,
                const std::function<void()> &run)
{
    auto *made = new QAction(icon.isEmpty() ? QIcon() : theme::icon(icon), text, context);
    made->setObjectName(name);
    if (run)
        QObject::connect(made, &QAction::triggered, context, run);
    return made;
}

QToolButton *button(QAction *action, Qt::ToolButtonStyle style)
{
    auto *made = new QToolButton;
    made->setDefaultAction(action);
    made->setToolButtonStyle(style);
    made->setAutoRaise(true);
    made->setAccessibleName(action->iconText());
    made->setPopupMode(QToolButton::InstantPopup);
    return made;
}

QPushButton *pushButton(const QString &name, const QString &text, QObject *context, const std::function<void()> &run)
{
    auto *made = new QPushButton(text);
    made->setObjectName(name);
    made->setAutoDefault(false);
    QObject::connect(made, &QPushButton::clicked, context, run);
    return made;
}

QPushButton *primaryButton(const QString &name, const QString &text, QObject *context, const std::function<void()> &run)
{
    QPushButton *made = pushButton(name, text, context, run);
    made->setProperty(theme::Style::primaryProperty, true);
    made->setFont(theme::font(theme::TextStyle::Strong));
    return made;
}

QLineEdit *searchField(const QString &name, const QString &prompt)
{
    auto *made = new QLineEdit;
    made->setObjectName(name);
    made->setPlaceholderText(prompt);
    made->setAccessibleName(prompt);
    made->setClearButtonEnabled(true);
    made->addAction(theme::icon("search", theme::Role::Muted), QLineEdit::LeadingPosition);
    return made;
}

QComboBox *comboBox(const QString &name, const QStringList &items)
{
    auto *made = new QComboBox;
    made->setObjectName(name);
    made->addItems(items);
    made->setFocusPolicy(Qt::StrongFocus);
    made->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    return made;
}

QComboBox *narrowComboBox(const QString &name, int leastColumns)
{
    QComboBox *made = comboBox(name);
    made->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    made->setMinimumContentsLength(leastColumns);
    made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return made;
}

void setItems(QComboBox *box, const QStringList &items)
{
    QStringList present;
    for (int index = 0; index < box->count(); ++index)
        present << box->itemText(index);
    if (present == items)
        return;
    const QSignalBlocker quiet(box);
    const QString current = box->currentText();
    box->clear();
    box->addItems(items);
    box->setCurrentText(current);
}

QCompleter *completeFrom(QLineEdit *edit, const QStringList &entries)
{
    auto *made = new QCompleter(entries, edit);
    made->setFilterMode(Qt::MatchContains);
    made->setCaseSensitivity(Qt::CaseInsensitive);
    edit->setCompleter(made);
    return made;
}

QTabWidget *tabs(const QString &name)
{
    auto *made = new QTabWidget;
    made->setObjectName(name);
    made->setDocumentMode(true);
    return made;
}

void addTabs(QTabWidget *tabs, std::initializer_list<std::pair<QWidget *, QString>> pages)
{
    for (const auto &[page, title] : pages) {
        page->setAccessibleName(title);
        if (page->layout() != nullptr)
            page->layout()->setContentsMargins(0, theme::margin, 0, 0);
        tabs->addTab(page, title);
    }
}

QWidget *splitView(const QString &name, QWidget *upper, QWidget *lower, const QList<int> &heights)
{
    auto *made = new QSplitter(Qt::Vertical);
    made->setObjectName(name);
    made->setChildrenCollapsible(false);
    made->addWidget(upper);
    made->addWidget(lower);
    made->setSizes(heights);
    return made;
}

QWidget *splitAcross(const QString &name, QWidget *left, QWidget *right, const QList<int> &widths)
{
    auto *made = static_cast<QSplitter *>(splitView(name, left, right, widths));
    made->setOrientation(Qt::Horizontal);
    made->setSizes(widths);
    return made;
}

QWidget *scrolled(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(content);
    content->setAutoFillBackground(false);
    area->viewport()->setAutoFillBackground(false);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QHBoxLayout *row(std::initializer_list<QWidget *> widgets)
{
    auto *layout = new QHBoxLayout;
    layout->setContentsMargins({});
    layout->setSpacing(theme::gap);
    for (QWidget *widget : widgets)
        widget != nullptr ? layout->addWidget(widget) : layout->addStretch(1);
    return layout;
}

QWidget *captioned(std::initializer_list<QWidget *> fields)
{
    auto *row = new QWidget;
    auto *grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    int column = 0;
    for (QWidget *field : fields) {
        QLabel *caption = label(field->accessibleName());
        caption->setBuddy(field);

        grid->addWidget(caption, 0, column);
        grid->addWidget(field, 1, column++);
    }
    grid->setColumnStretch(column, 1);
    return row;
}

QVBoxLayout *column(QWidget *parent, int margins)
{
    auto *layout = new QVBoxLayout(parent);
    layout->setContentsMargins(margins, margins, margins, margins);
    layout->setSpacing(theme::gap);
    return layout;
}

theme::Role roleOf(Severity severity)
{
    return severity == Severity::Error     ? theme::Role::Error
           : severity == Severity::Warning ? theme::Role::Warning
                                           : theme::Role::Accent;
}

QIcon iconOf(Severity severity)
{
    return theme::icon(severityName(severity), roleOf(severity));
}

} // namespace pw::parts
