#pragma once

#include "base/Result.h"

#include <compare>

namespace pw {

class Value;

/// A Kubernetes amount, exact to a thousandth. Finer amounts round up, as in Kubernetes.
class Quantity {
public:
    Quantity() = default;
    static Quantity fromMilli(qint64 milli);
    static Quantity fromUnits(qint64 units) { return fromMilli(units * 1000); }
    static Quantity fromMebibytes(qint64 count) { return fromUnits(count << 20); }
    [[nodiscard]] static Result<Quantity> parse(const QString &text);
    [[nodiscard]] static Result<Quantity> from(const Value &value);
    /// Zero for anything that is not a quantity.
    static Quantity orZero(const Value &value);
    /// The quantity that text such as "8GB" or "16 GiB" was meant to be; empty if there is none.
    static QString repaired(const QString &text);

    [[nodiscard]] qint64 milli() const { return m_milli; }
    /// Rounded up.
    [[nodiscard]] qint64 units() const { return m_milli / 1000 + (m_milli % 1000 > 0 ? 1 : 0); }
    [[nodiscard]] bool isWhole() const { return m_milli % 1000 == 0; }
    [[nodiscard]] bool isZero() const { return m_milli == 0; }

    /// "4" or "3750m".
    [[nodiscard]] QString countText() const;
    /// The exact amount with the largest binary suffix that divides it: "32Gi", "32128Mi".
    [[nodiscard]] QString bytesText() const;
    /// Rounded for reading: "31.4 GiB".
    [[nodiscard]] QString readableBytes() const;

    Quantity operator+(Quantity other) const { return fromMilli(m_milli + other.m_milli); }
    Quantity operator-(Quantity other) const { return fromMilli(m_milli - other.m_milli); }
    Quantity &operator+=(Quantity other) { return *this = *this + other; }
    auto operator<=>(const Quantity &) const = default; // NOLINT(modernize-use-nullptr): clang-tidy 14 misreads <=>

private:
    qint64 m_milli = 0;
};

} // namespace pw
