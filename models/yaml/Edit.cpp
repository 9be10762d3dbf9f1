#include "base/Tree.h"
#include "yaml/YamlEdit.h"

namespace pw {

Edit::Sort Edit::sort() const
{
    if (kind == Kind::Relocate)
        return path.parent() == destination.parent() ? Sort::NewKey : Sort::NewPlace;
    if (kind == Kind::Rename)
        return Sort::NewKey;
    return kind == Kind::Set && !value.isAbsent() ? Sort::NewValue : Sort::Alone;
}

Value Edit::appliedTo(const Value &root) const
{
    const Value &old = root.at(path);
    switch (kind) {
    case Kind::Insert:
        return withItem(root, path, value);
    case Kind::Move:
        if (old.isAbsent())
            return root;
        return withItem(withValue(root, path, {}), path.parent() / static_cast<int>(value.number()), old);
    case Kind::Relocate: {
        const Value rest = withValue(root, path, {});
        return old.isAbsent() ? root : withValue(rest, destination, merged(rest.at(destination), old));
    }
    case Kind::Rename: {
        if (old.isAbsent())
            return root;
        Map renamed;
        for (const auto &[key, member] : root.at(path.parent()).map()) {
            if (key == path.last().key() || key != value.string())
                renamed.set(key == path.last().key() ? value.string() : key, member);
        }
        return withValue(root, path.parent(), renamed);
    }
    default:
        return withValue(root, path, value);
    }
}

} // namespace pw
