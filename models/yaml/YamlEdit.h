#pragma once

#include "yaml/YamlFile.h"

namespace pw {

/// A change addressed by path, so that it stays right while the text around it moves.
struct Edit {
    enum class Kind { Set, Insert, Rename, Move, Relocate, MergeRepeats };

    Kind kind = Kind::Set;
    Path path;
    /// The new value (absent to remove), the new key, or the new index.
    Value value;
    Path destination;

    static Edit set(Path path, Value value) { return {Kind::Set, std::move(path), std::move(value)}; }
    static Edit remove(Path path) { return {Kind::Set, std::move(path), {}}; }
    /// The last segment of `path` is the index that the new item gets.
    static Edit insert(Path path, Value item) { return {Kind::Insert, std::move(path), std::move(item)}; }
    static Edit rename(Path path, const QString &key) { return {Kind::Rename, std::move(path), key}; }
    static Edit move(Path item, int toIndex) { return {Kind::Move, std::move(item), toIndex}; }

    /// Takes a member elsewhere with its comments, merging it over a map that is there already.
    static Edit relocate(Path from, Path to) { return {Kind::Relocate, std::move(from), {}, std::move(to)}; }
    /// Leaves only the last of a repeated key, with this value.
    static Edit mergeRepeats(Path path, Value value) { return {Kind::MergeRepeats, std::move(path), std::move(value)}; }

    /// Edits of one sort other than Alone are made together, for the cost of one.
    enum class Sort { NewValue, NewKey, NewPlace, Alone };
    [[nodiscard]] Sort sort() const;
    /// What the edit means, whatever the text.
    [[nodiscard]] Value appliedTo(const Value &root) const;
};
using Edits = std::vector<Edit>;

struct EditedYaml {
    YamlFilePtr file;
    /// The anchors that the edit met. Only the addressed value has changed: to that end an alias
    /// may have gained an override, or been written out.
    QStringList sharedAnchors;
};

/// Changes as few bytes as it can, and checks the result by parsing it again.
[[nodiscard]] Result<EditedYaml> applyEdits(const YamlFilePtr &file, const Edits &edits);

} // namespace pw
