#include "pages/preview/StepsView.h"

#include "widgets/Parts.h"

#include <QCheckBox>
#include <QHeaderView>

namespace pw {
namespace {

QIcon stepIcon(const Step &step)
{
    switch (step.status) {
    case Step::Status::Applied:
        return step.presence == Step::Presence::Missing ? parts::iconOf(Severity::Warning)
                                                        : theme::icon("ok", theme::Role::Added);
    case Step::Status::Skipped:
        return theme::icon("skipped", theme::Role::Muted);
    case Step::Status::Failed:
        return parts::iconOf(Severity::Error);
    }
    Q_UNREACHABLE();
}

} // namespace

StepsView::StepsView() : m_table(new RowView("steps", {tr("Step"), tr("Cause")})), m_showsSkipped(new QCheckBox)
{
    m_showsSkipped->setObjectName("skippedSteps");
    m_table->stretchColumn(0);
    m_table->header()->hide();
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setTextElideMode(Qt::ElideMiddle);
    const auto stepper = [this](const QString &name, const QString &text, const QString &icon, int rows) {
        return parts::button(parts::action(name, text, icon, this, [this, rows] { stepBy(rows); }),
                             Qt::ToolButtonIconOnly);
    };
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(parts::row({stepper("previousStep", tr("Previous step"), "up", -1),
                                  stepper("nextStep", tr("Next step"), "down", 1), nullptr, m_showsSkipped}));
    layout->addWidget(m_table, 1);
    connect(m_showsSkipped, &QCheckBox::toggled, this, [this] {
        fill();
        emit chosen();
    });
    connect(m_table, &RowView::currentRowChanged, this, &StepsView::chosen);
    display({}, Redactor::of(QStringList()));
}

void StepsView::display(const std::vector<Step> &steps, const Redactor &redactor)
{
    m_rows.clear();
    for (int index = 0; const Step &step : steps) {
        const QString what = step.patch < 0 ? tr("Advanced configuration")
                                            : step.operation["op"].display() + u' ' + step.operation["path"].display();
        const bool isSkipped = step.status == Step::Status::Skipped;
        TableCell source = TableCell::pill(causeLabel(step.cause),
                                           step.cause.origin.isUsers() ? theme::Role::Accent : theme::Role::Muted);
        source.alignment = Qt::AlignRight;
        const TableCell name = TableCell(what)
                                   .withIcon(stepIcon(step))
                                   .withColor(isSkipped ? theme::Role::Muted : theme::Role::Text)
                                   .withToolTip((what + u'\n' + redactor.masked(step.reason)).trimmed());
        m_rows.emplace_back(TableRow{.key = QString::number(index), .cells = {name, source}, .payload = index},
                            isSkipped);
        ++index;
    }
    m_showsSkipped->setText(
        tr("Skipped steps (%1)").arg(std::ranges::count(steps, Step::Status::Skipped, &Step::status)));
    fill();
}

void StepsView::fill()
{
    std::vector<TableRow> rows{{.cells = {TableCell(tr("All steps together")).inBold()}}};
    for (const auto &[row, isSkipped] : m_rows) {
        if (!isSkipped || m_showsSkipped->isChecked())
            rows.push_back(row);
    }
    const int former = current();
    m_table->setRows(std::move(rows));
    if (former < 0 || current() != former)
        rewind();
}

int StepsView::current() const
{
    return m_table->currentPosition() > 0 ? m_table->currentRow().payload.toInt() : -1;
}

void StepsView::rewind()
{
    const QSignalBlocker quiet(this);
    m_table->setCurrentPosition(0);
}

void StepsView::stepBy(int rows)
{
    m_table->setCurrentPosition(std::clamp(m_table->currentPosition() + rows, 0, m_table->rowCount() - 1));
}

} // namespace pw
