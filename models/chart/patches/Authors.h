#pragma once

#include "chart/patches/Preview.h"

#include <QHash>

namespace pw {

/// Which step of a preview wrote each part of its snapshots, found in one pass. The preview must outlive it.
class Authors {
public:
    explicit Authors(const Preview &preview);

    /// The index of the step that wrote the part's first leaf; -1 if the base has that.
    [[nodiscard]] int of(const Value &part) const;

    /// The steps that wrote anything in the part, in order.
    [[nodiscard]] std::vector<int> within(const Value &part) const;

private:
    /// `before` is the node as it was, if the step is known to have only added to it.
    void learn(const Value &node, const Value &before, int step);

    QHash<const void *, int> m_steps;
};

} // namespace pw
