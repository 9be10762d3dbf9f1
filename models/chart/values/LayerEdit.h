#pragma once

#include "chart/values/Values.h"
#include "yaml/YamlEdit.h"

namespace pw {

/// Turns "the value here shall be this" into edits of one layer, given what lies below that layer.
class LayerEdit {
public:
    /// The layer must not be broken.
    LayerEdit(const Values &values, int layer);

    /// The effective values up to and including this layer, with the edits so far.
    [[nodiscard]] Value current() const { return overDefaults(m_inherited, m_own); }
    /// The effective values without this layer.
    [[nodiscard]] const Value &inherited() const { return m_inherited; }
    [[nodiscard]] const Value &own() const { return m_own; }
    [[nodiscard]] Layout layout() const { return m_layout; }
    [[nodiscard]] const Edits &edits() const { return m_edits; }

    /// Makes the effective value exactly `wanted`: inherited members that it lacks are nulled, and
    /// those it shares are not repeated. An absent value removes the key.
    void assign(const Path &path, const Value &wanted);
    /// Takes the key out of this layer, so that the inherited value shows again.
    void reset(const Path &path);
    void append(const Path &list, const Value &item);
    void insert(const Path &item, const Value &value);
    void move(const Path &item, int toIndex);
    void rename(const Path &path, const QString &key);

private:
    void record(Edit edit);
    void ownEnclosingList(const Path &path);
    void reviveParents(const Path &path);
    void removeWithEmptySections(const Path &path);

    Layout m_layout;
    Value m_inherited;
    Value m_own;
    Edits m_edits;
};

/// What a layer must say so that `inherited` becomes `wanted`. Members that `kept` has are written even
/// where they equal the inherited ones. Absent if the layer need say nothing.
Value overrideFor(const Value &inherited, const Value &wanted, const Value &kept = {});

} // namespace pw
