#include "yaml/YamlEdit.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "yaml/Splicer.h"
#include "yaml/TreeDifference.h"

#include <algorithm>
#include <optional>

namespace pw {
namespace {

using NodeKind = SyntaxNode::Kind;

/// How far a path can be followed through the text without passing an alias or a merge key.
struct Reach {
    int depth = 0;
    int node = -1;
    /// Where `node` stands; no slot for a document's root.
    Slot slot;
};

/// Takes one file through a series of splices. The edit itself is made first; whatever it changed
/// besides, through anchors, merge keys, repeated keys or earlier documents, is then put right.
class TextEditor {
public:
    explicit TextEditor(YamlFilePtr start)
        : file(std::move(start)), m_headerEnd(file->syntax.nodes.empty() ? 0 : node(0).begin)
    {}

    bool apply(const Edit &edit)
    {
        const Value wanted = edit.appliedTo(file->value);
        if (wanted == file->value && edit.kind != Edit::Kind::MergeRepeats)
            return true;
        return makeDirectly(edit) && reconcile(wanted);
    }

    YamlFilePtr file;
    QStringList sharedAnchors;

private:
    bool reconcile(const Value &wanted)
    {
        constexpr int stepLimit = 5000;
        for (int step = 0; step < stepLimit; ++step) {
            const std::optional<TreeDifference> difference = firstDifference(file->value, wanted, {});
            if (!difference)
                return true;
            const QByteArray before = file->text;
            if (!mend(*difference, wanted) || file->text == before)
                return false;
        }
        return false;
    }

    [[nodiscard]] const SyntaxNode &node(int index) const { return file->syntax[index]; }

    /// The last member that the segment names; for a mapping, one that no later merge key overrides.
    [[nodiscard]] int positionIn(int collection, const Segment &segment) const
    {
        const std::vector<int> &children = node(collection).children;
        const int count = static_cast<int>(children.size());
        if (segment.isIndex())
            return node(collection).kind == NodeKind::Sequence && segment.index() < count ? segment.index() : -1;
        for (int i = count - 2; i >= 0 && node(collection).kind == NodeKind::Mapping; i -= 2) {
            const auto at = static_cast<size_t>(i);
            if (!node(children[at]).isMergeKey() && file->keyOf(children[at]) == segment.key())
                return i / 2;
            if (node(children[at]).isMergeKey() && provides(children[at + 1], segment.key()))
                break;
        }
        return -1;
    }

    /// Whether the value of a merge key brings `key` with it.
    [[nodiscard]] bool provides(int index, const QString &key) const
    {
        const SyntaxNode &source = file->syntax.resolved(index);
        for (size_t i = 0; i < source.children.size(); i += source.kind == NodeKind::Mapping ? 2 : 1) {
            const int child = source.children[i];
            const bool found = source.kind == NodeKind::Sequence ? provides(child, key)
                               : node(child).isMergeKey()        ? provides(source.children[i + 1], key)
                                                                 : file->keyOf(child) == key;
            if (found)
                return true;
        }
        return false;
    }

    [[nodiscard]] Reach reach(const Path &path) const
    {
        // Later documents win, so the last one that says the most about the path is the one to change.
        Reach best;
        int bestKnown = -1;
        for (size_t document = 0; document < file->documents.size(); ++document) {
            const Value *value = &file->documents[document];
            if (!value->isMap())
                continue;
            int known = 0;
            for (; known < path.size() && !value->child(path[known]).isAbsent(); ++known)
                value = &value->child(path[known]);
            const bool replacesEarlier = !value->isMap() || std::ranges::any_of(path.first(known), &Segment::isIndex);
            if (known < bestKnown && !replacesEarlier)
                continue;
            bestKnown = known;
            best = reachFrom(file->syntax.documents[document], path);
        }
        return best;
    }

    [[nodiscard]] Reach reachFrom(int root, const Path &path) const
    {
        Reach reached{0, root, {}};
        for (const Segment &segment : path) {
            const int position = positionIn(reached.node, segment);
            if (position < 0)
                break;
            const int child = segment.isIndex() ? position : 2 * position + 1;
            reached = {
                reached.depth + 1, node(reached.node).children[static_cast<size_t>(child)], {reached.node, position}};
        }
        return reached;
    }

    /// Edits that a comparison of values would not make in the way the user means.
    bool makeDirectly(const Edit &edit)
    {
        const Reach reached = reach(edit.path);
        if (reached.depth < edit.path.size() || edit.path.isEmpty() || isBarePair(reached.slot.collection))
            return true;
        const Splicer splicer(*file, m_headerEnd);
        switch (edit.kind) {
        case Edit::Kind::Rename:
            return commit(splicer.renameKey(reached.slot, edit.value.string()));
        case Edit::Kind::Insert:
            return commit(splicer.insert(reached.slot, List{edit.value}));
        case Edit::Kind::Move:
            return moveItem(edit.path, static_cast<int>(edit.value.number()));
        case Edit::Kind::Relocate:
            return relocate(edit, reached.slot);
        case Edit::Kind::MergeRepeats:
            return dropEarlierRepeats(edit.path);
        default:
            return !edit.value.isAbsent()
                   || mend({TreeDifference::Kind::Remove, edit.path, {}}, edit.appliedTo(file->value));
        }
    }

    bool dropEarlierRepeats(const Path &path)
    {
        const Slot last = reach(path).slot;
        const Splicer splicer(*file, m_headerEnd);
        for (Slot slot{last.collection, 0}; slot.position < last.position; ++slot.position) {
            if (file->keyOf(splicer.keyNode(slot)) == path.last().key())
                return commit(splicer.remove(slot)) && dropEarlierRepeats(path);
        }
        return true;
    }

    bool relocate(const Edit &edit, Slot slot)
    {
        const Value present = file->value.at(edit.destination);
        if (present.isAbsent() && edit.path.parent() == edit.destination.parent())
            return commit(Splicer(*file, m_headerEnd).renameKey(slot, edit.destination.last().key()));
        if (present.isMap() && file->value.at(edit.path).map().size() > 0 && !edit.destination.overlaps(edit.path)) {
            const QStringList keys = file->value.at(edit.path).map().keys();
            return std::ranges::all_of(keys, [&](const QString &key) {
                return apply(Edit::relocate(edit.path / key, edit.destination / key));
            });
        }
        // The text is cut out, a stand-in makes room at the destination, and the text takes its place.
        const Splicer source(*file, m_headerEnd);
        const std::optional<MemberText> text = source.textOf(slot);
        if (!text || edit.destination.overlaps(edit.path))
            return true;
        const YamlFilePtr start = file;
        bool moved = commit(source.removeWithComments(slot)) && apply(Edit::set(edit.destination, "stand-in"));
        const Reach target = reach(edit.destination);
        moved = moved && target.depth == edit.destination.size()
                && node(target.slot.collection).style == SyntaxNode::Style::Block
                && parse(Splicer(*file, m_headerEnd).replaceText(target.slot, *text));
        if (!moved)
            file = start;
        return true;
    }

    bool moveItem(const Path &item, int target)
    {
        const YamlFilePtr start = file;
        for (int at = item.last().index(); at != target; at += at < target ? 1 : -1) {
            const Reach reached = reach(item.parent() / (at < target ? at : at - 1));
            const bool hasNext = reached.depth == item.size()
                                 && reached.slot.position + 1 < std::ssize(node(reached.slot.collection).children);
            // An alias cannot move above its anchor; the items are then rewritten in place.
            if (!hasNext || !parse(Splicer(*file, m_headerEnd).swapWithNext(reached.slot))) {
                file = start;
                break;
            }
        }
        return true;
    }

    /// `[a: 1]` holds a map that has no braces to add to.
    [[nodiscard]] bool isBarePair(int index) const
    {
        const SyntaxNode &map = node(index);
        return map.kind == NodeKind::Mapping && map.style == SyntaxNode::Style::Flow
               && file->text[map.contentBegin] != '{';
    }

    bool mend(const TreeDifference &difference, const Value &wanted)
    {
        const bool adds = difference.kind == TreeDifference::Kind::Add;
        const Path path = adds ? difference.path.parent() : difference.path;
        const Reach reached = reach(path);
        const Splicer splicer(*file, m_headerEnd);
        const bool isBareRoot =
            reached.node < 0
            || (reached.depth == 0 && node(reached.node).children.empty() && file->syntax.documents.size() == 1);
        if (isBareRoot)
            return commit(splicer.startDocument(difference.value));

        const Path here = path.first(reached.depth);
        const SyntaxNode &found = node(reached.node);
        const bool arrived = reached.depth == path.size();
        if (reached.depth > 0 && difference.kind == TreeDifference::Kind::Remove && arrived) {
            if (!isBarePair(reached.slot.collection))
                return commit(splicer.remove(reached.slot));
            return commit(splicer.replaceValue(reach(path.parent()).slot, wanted.at(path.parent())));
        }
        if (found.kind == NodeKind::Alias)
            sharedAnchors << found.text;
        if ((arrived && !adds) || isBarePair(reached.node))
            return commit(splicer.replaceValue(reached.slot, wanted.at(here)));
        if (found.kind == NodeKind::Alias)
            return openAlias(splicer, reached, file->value.at(here), difference.kind);
        if (!arrived)
            return overrideMerged(splicer, reached.node, here / path[reached.depth], difference, wanted);
        const int position =
            found.kind == NodeKind::Sequence ? difference.path.last().index() : splicer.memberCount(reached.node);
        return commit(splicer.insert({reached.node, position}, difference.value));
    }

    /// Gives an alias a place for changes: `<<: *alias` for a map, else a copy.
    bool openAlias(const Splicer &splicer, const Reach &reached, const Value &value, TreeDifference::Kind change)
    {
        const QString anchor = node(reached.node).text;
        if (!value.isMap() || change == TreeDifference::Kind::Remove)
            return commit(splicer.replaceValue(reached.slot, value));
        // The writer would quote a merge key, so a stand-in key holds its place.
        Splices splices = splicer.replaceValue(reached.slot, Map{{"merge", "anchor"}});
        for (Splice &splice : splices)
            splice.text.replace("merge: anchor", "<<: *" + anchor.toUtf8());
        return commit(splices);
    }

    /// Changes a member that a merge key brings: by an entry after it, or by giving the merge up.
    bool overrideMerged(const Splicer &splicer, int mapping, const Path &member, const TreeDifference &difference,
                        const Value &wanted)
    {
        int merge = splicer.memberCount(mapping) - 1;
        for (; merge >= 0 && node(mapping).kind == NodeKind::Mapping; --merge) {
            const Slot slot{mapping, merge};
            if (node(splicer.keyNode(slot)).isMergeKey() && provides(splicer.valueNode(slot), member.last().key()))
                break;
        }
        if (merge < 0 || node(mapping).kind != NodeKind::Mapping)
            return false;
        const SyntaxNode &source = node(splicer.valueNode({mapping, merge}));
        sharedAnchors << (source.children.empty() ? source.text : node(source.children.front()).text);
        if (difference.kind == TreeDifference::Kind::Remove && difference.path == member)
            return commit(splicer.remove({mapping, merge}));
        return commit(
            splicer.insert({mapping, splicer.memberCount(mapping)}, Map{{member.last().key(), wanted.at(member)}}));
    }

    /// Applies the splices. An alias whose anchor they destroy is emptied, to be filled by mend().
    bool commit(Splices splices)
    {
        const Splices own = splices;
        const auto destroyed = [&](int index) {
            return std::ranges::any_of(own, [&](const Splice &splice) {
                return splice.begin <= node(index).begin && node(index).begin < splice.end;
            });
        };
        for (int index = 0; index < std::ssize(file->syntax.nodes); ++index) {
            const SyntaxNode &alias = node(index);
            if (alias.kind != NodeKind::Alias || destroyed(index) || !node(alias.target).hasAnchor)
                continue;
            const bool keepsAnchor = !destroyed(alias.target);
            if (keepsAnchor && (!isMerged(index) || !replacesContent(own, node(alias.target))))
                continue;
            sharedAnchors << alias.text;
            const bool isMap = node(alias.target).kind == NodeKind::Mapping;
            splices.push_back({alias.begin, alias.end, isMap ? QByteArray("{}") : "\"" + alias.text.toUtf8() + '"'});
        }
        return parse(splices);
    }

    [[nodiscard]] bool isMerged(int alias) const
    {
        int before = alias - 1;
        while (before > 0 && node(before).kind == NodeKind::Alias)
            --before;
        return node(before).isMergeKey()
               || (before > 0 && node(before).kind == NodeKind::Sequence && node(before - 1).isMergeKey());
    }

    static bool replacesContent(const Splices &splices, const SyntaxNode &anchored)
    {
        return std::ranges::any_of(splices, [&](const Splice &splice) {
            return splice.begin <= anchored.contentBegin && splice.end >= anchored.end;
        });
    }

    bool parse(const Splices &splices)
    {
        const Result<YamlFilePtr> parsed = parseYaml(spliced(file->text, splices), file->source, file->dialect);
        if (parsed)
            file = *parsed;
        return parsed.has_value();
    }

    int m_headerEnd;
};

} // namespace

Result<EditedYaml> applyEdits(const YamlFilePtr &file, const Edits &edits)
{
    TextEditor editor(file);
    for (const Edit &edit : edits) {
        if (!editor.apply(edit)) {
            return failure(
                "edit-failed", Tr::tr("%1 is written in a way that cannot be changed safely.").arg(edit.path.text()),
                Tr::tr("Nothing was changed. Make this edit in the YAML text."), nearestOrigin(file->value, edit.path));
        }
    }
    editor.sharedAnchors.removeDuplicates();
    return EditedYaml{editor.file, editor.sharedAnchors};
}

} // namespace pw
