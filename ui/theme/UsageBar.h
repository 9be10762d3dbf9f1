#pragma once

#include "theme/Theme.h"

#include <QWidget>

#include <variant>

namespace pw {

/// A role, or the number of a series. It becomes a colour only when it is painted, so it follows the palette.
using BarColor = std::variant<theme::Role, int>;
QColor colorOf(const BarColor &color);

struct BarSegment {
    /// Of the whole bar, from 0 to 1.
    double share = 0;
    BarColor color = theme::Role::Accent;
    /// For the tool tip and for screen readers.
    QString name;
    bool operator==(const BarSegment &) const = default;
};
using BarSegments = QList<BarSegment>;

/// How a whole is used: segments from the left, on a track that shows what is free.
class UsageBar : public QWidget {
public:
    static constexpr int thickness = 8;

    explicit UsageBar(const BarSegments &segments = {});
    void setSegments(const BarSegments &segments);

    /// Fills the whole place, whatever its height.
    static void paint(QPainter &painter, const QRect &place, const BarSegments &segments);
    /// "Ray 62%, System 4%"
    static QString describe(const BarSegments &segments);

    [[nodiscard]] QSize sizeHint() const override { return {6 * theme::section, thickness}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {theme::section, thickness}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    BarSegments m_segments;
};

/// Names the colours of bars, in as many lines as it needs. The segments' shares are not used.
class Legend : public QWidget {
public:
    explicit Legend(const BarSegments &entries = {});
    void setEntries(const BarSegments &entries);

    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] QList<QRect> placesIn(int width) const;

    BarSegments m_entries;
};

} // namespace pw
