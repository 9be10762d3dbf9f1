#include "yaml/YamlEdit.h"

#include "base/PathSet.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "yaml/CarriedValues.h"
#include "yaml/Splicer.h"
#include "yaml/TreeDifference.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>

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

using Run = std::span<const Edit>;

Path destinationOf(const Edit &edit)
{
    return edit.kind == Edit::Kind::Rename ? edit.path.parent() / edit.value.string() : edit.destination;
}

/// How many of the first edits are of one sort and leave each other alone.
size_t runLength(Run edits)
{
    PathSet touched;
    size_t count = 0;
    for (const Edit &edit : edits) {
        const Path destination = destinationOf(edit).isEmpty() ? edit.path : destinationOf(edit);
        const bool fitsIn = edit.sort() == edits.front().sort() && edit.sort() != Edit::Sort::Alone
                            && !touched.overlaps(edit.path) && !touched.overlaps(destination);
        if (count > 0 && !fitsIn)
            break;
        touched.add(edit.path);
        touched.add(destination);
        ++count;
    }
    return count;
}

/// Splices for one text. Those of a change go in only if they keep clear of the others'.
class SpliceBatch {
public:
    bool take(const Splices &more)
    {
        if (more.empty())
            return true;
        const int begin = std::ranges::min(more, {}, &Splice::begin).begin;
        const int end = std::ranges::max(more, {}, &Splice::end).end;
        if (const auto next = m_beginsByEnd.lower_bound(begin); next != m_beginsByEnd.end() && next->second <= end)
            return false;
        m_beginsByEnd.emplace(end, begin);
        splices.insert(splices.end(), more.begin(), more.end());
        return true;
    }

    Splices splices;

private:
    std::map<int, int> m_beginsByEnd;
};

/// Takes one file through a series of splices. The edit itself is made first; whatever it changed
/// besides, through anchors, merge keys, repeated keys or earlier documents, is then put right.
class TextEditor {
public:
    explicit TextEditor(YamlFilePtr start)
        : file(std::move(start)), m_headerEnd(file->syntax.nodes.empty() ? 0 : node(0).begin)
    {}

    /// Gives the edit that failed, or the first of those that failed together; null if all were made.
    const Edit *apply(Run edits)
    {
        while (!edits.empty()) {
            const Run run = edits.first(runLength(edits));
            Value wanted = file->value;
            for (const Edit &edit : run)
                wanted = edit.appliedTo(wanted);
            const bool isIdle = wanted == file->value && run.front().kind != Edit::Kind::MergeRepeats;
            if (!isIdle && !(makeDirectly(run) && reconcile(wanted)))
                return run.data();
            edits = edits.subspan(run.size());
        }
        return nullptr;
    }

    YamlFilePtr file;
    QStringList sharedAnchors;

private:
    bool reconcile(const Value &wanted)
    {
        constexpr int stepLimit = 5000;
        for (int step = 0; step < stepLimit; ++step) {
            const std::vector<TreeDifference> differences = nextDifferences(file->value, wanted);
            if (differences.empty())
                return true;
            const Splicer splicer(*file, m_headerEnd);
            SpliceBatch batch;
            for (const TreeDifference &difference : differences)
                batch.take(mend(splicer, difference, wanted));
            const QByteArray before = file->text;
            if (!commit(batch.splices) || file->text == before)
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

    /// Where the path is written out as a member that can be worked on.
    [[nodiscard]] std::optional<Slot> slotOf(const Path &path) const
    {
        const Reach reached = reach(path);
        if (reached.depth < path.size() || path.isEmpty() || isBarePair(reached.slot.collection))
            return std::nullopt;
        return reached.slot;
    }

    /// Edits that a comparison of values would not make in the way the user means.
    bool makeDirectly(Run run)
    {
        const Edit &edit = run.front();
        if (edit.sort() == Edit::Sort::NewValue)
            return true;
        if (edit.sort() != Edit::Sort::Alone)
            return relocate(run);
        const std::optional<Slot> slot = slotOf(edit.path);
        if (!slot)
            return true;
        const Splicer splicer(*file, m_headerEnd);
        switch (edit.kind) {
        case Edit::Kind::Insert:
            return commit(splicer.insert(*slot, List{edit.value}));
        case Edit::Kind::Move:
            return moveItem(edit.path, static_cast<int>(edit.value.number()));
        case Edit::Kind::MergeRepeats:
            return mergeEarlierRepeats(edit.path);
        default:
            return commit(splicer.remove(*slot));
        }
    }

    /// What an earlier map holds moves into the last one, with its comments.
    bool mergeEarlierRepeats(const Path &path)
    {
        const Slot last = reach(path).slot;
        const Splicer splicer(*file, m_headerEnd);
        const Path spare = path.parent() / "earlier-repeat";
        for (Slot slot{last.collection, last.position - 1}; slot.position >= 0; --slot.position) {
            if (file->keyOf(splicer.keyNode(slot)) != path.last().key())
                continue;
            if (!commit(splicer.renameKey(slot, spare.last().key())))
                return false;
            const bool areMaps = file->value.at(spare).isMap() && file->value.at(path).isMap();
            return apply(Edits{areMaps ? Edit::relocate(spare, path) : Edit::remove(spare)}) == nullptr
                   && mergeEarlierRepeats(path);
        }
        return true;
    }

    bool relocate(Run run)
    {
        const Splicer splicer(*file, m_headerEnd);
        Splices renames;
        Edits ofMembers;
        Edits whole;
        for (const Edit &edit : run) {
            const std::optional<Slot> slot = slotOf(edit.path);
            const Path destination = destinationOf(edit);
            const Value &present = file->value.at(destination);
            const Value &moving = file->value.at(edit.path);
            if (!slot || destination.overlaps(edit.path))
                continue;
            if (edit.kind == Edit::Kind::Rename || (present.isAbsent() && edit.sort() == Edit::Sort::NewKey)) {
                renames.push_back(splicer.renameKey(*slot, destination.last().key()).front());
            } else if (present.isMap() && moving.map().size() > 0) {
                for (const QString &key : moving.map().keys())
                    ofMembers.push_back(Edit::relocate(edit.path / key, destination / key));
            } else {
                whole.push_back(edit);
            }
        }
        if (!renames.empty() && !commit(renames))
            return false;
        while (!whole.empty())
            whole = cutAndPaste(whole);
        return apply(ofMembers) == nullptr;
    }

    /// The text is cut out, a stand-in makes room at the destination, and the text takes its place.
    /// Gives the edits that have to wait for another turn. What cannot be moved as text is left to reconcile().
    Edits cutAndPaste(const Edits &edits)
    {
        const Splicer source(*file, m_headerEnd);
        Splices cuts;
        Edits standIns;
        Edits waiting;
        std::vector<MemberText> texts;
        std::map<int, int> cutsByMap;
        for (const Edit &edit : edits) {
            const std::optional<Slot> slot = slotOf(edit.path);
            const std::optional<MemberText> text = slot ? source.textOf(*slot) : std::nullopt;
            if (!slot || !text)
                continue;
            // The last member of a map leaves {} behind, which only a cut of its own sees to.
            if (const int count = ++cutsByMap[slot->collection];
                count > 1 && count == source.memberCount(slot->collection)) {
                waiting.push_back(edit);
                continue;
            }
            std::ranges::copy(source.removeWithComments(*slot), std::back_inserter(cuts));
            standIns.push_back(Edit::set(edit.destination, "stand-in"));
            texts.push_back(*text);
        }
        const YamlFilePtr start = file;
        if (!cuts.empty() && !(commit(cuts) && apply(standIns) == nullptr && paste(standIns, texts)))
            file = start;
        return waiting;
    }

    bool paste(const Edits &standIns, const std::vector<MemberText> &texts)
    {
        const Splicer splicer(*file, m_headerEnd);
        Splices splices;
        for (size_t index = 0; index < texts.size(); ++index) {
            const std::optional<Slot> slot = slotOf(standIns[index].path);
            if (slot && node(slot->collection).style == SyntaxNode::Style::Block)
                std::ranges::copy(splicer.replaceText(*slot, texts[index]), std::back_inserter(splices));
        }
        return !splices.empty() && parse(splices);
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

    /// Empty if there is no way.
    Splices mend(const Splicer &splicer, const TreeDifference &difference, const Value &wanted)
    {
        const bool adds = difference.kind == TreeDifference::Kind::Add;
        const Path path = adds ? difference.path.parent() : difference.path;
        const Reach reached = reach(path);
        const bool isBareRoot =
            reached.node < 0
            || (reached.depth == 0 && node(reached.node).children.empty() && file->syntax.documents.size() == 1);
        if (isBareRoot)
            return splicer.startDocument(difference.value);

        const Path here = path.first(reached.depth);
        const SyntaxNode &found = node(reached.node);
        const bool arrived = reached.depth == path.size();
        if (reached.depth > 0 && difference.kind == TreeDifference::Kind::Remove && arrived) {
            if (!isBarePair(reached.slot.collection))
                return splicer.remove(reached.slot);
            return splicer.replaceValue(reach(path.parent()).slot, wanted.at(path.parent()));
        }
        if (found.kind == NodeKind::Alias)
            sharedAnchors << found.text;
        if ((arrived && !adds) || isBarePair(reached.node))
            return splicer.replaceValue(reached.slot, wanted.at(here));
        if (found.kind == NodeKind::Alias)
            return openAlias(splicer, reached, file->value.at(here), difference.kind);
        if (!arrived)
            return overrideMerged(splicer, reached.node, here / path[reached.depth], difference, wanted);
        const int position =
            found.kind == NodeKind::Sequence ? difference.path.last().index() : splicer.memberCount(reached.node);
        return splicer.insert({reached.node, position}, difference.value);
    }

    /// Gives an alias a place for changes: `<<: *alias` for a map, else a copy.
    Splices openAlias(const Splicer &splicer, const Reach &reached, const Value &value, TreeDifference::Kind change)
    {
        const QString anchor = node(reached.node).text;
        if (!value.isMap() || change == TreeDifference::Kind::Remove)
            return splicer.replaceValue(reached.slot, value);
        // The writer would quote a merge key, so a stand-in key holds its place.
        Splices splices = splicer.replaceValue(reached.slot, Map{{"merge", "anchor"}});
        for (Splice &splice : splices)
            splice.text.replace("merge: anchor", "<<: *" + anchor.toUtf8());
        return splices;
    }

    /// Changes a member that a merge key brings: by an entry after it, or by giving the merge up.
    Splices overrideMerged(const Splicer &splicer, int mapping, const Path &member, const TreeDifference &difference,
                           const Value &wanted)
    {
        int merge = splicer.memberCount(mapping) - 1;
        for (; merge >= 0 && node(mapping).kind == NodeKind::Mapping; --merge) {
            const Slot slot{mapping, merge};
            if (node(splicer.keyNode(slot)).isMergeKey() && provides(splicer.valueNode(slot), member.last().key()))
                break;
        }
        if (merge < 0 || node(mapping).kind != NodeKind::Mapping)
            return {};
        const SyntaxNode &source = node(splicer.valueNode({mapping, merge}));
        sharedAnchors << (source.children.empty() ? source.text : node(source.children.front()).text);
        if (difference.kind == TreeDifference::Kind::Remove && difference.path == member)
            return splicer.remove({mapping, merge});
        return splicer.insert({mapping, splicer.memberCount(mapping)}, Map{{member.last().key(), wanted.at(member)}});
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
    if (file->carrier)
        return editCarriedValues(file, edits);
    TextEditor editor(file);
    if (const Edit *edit = editor.apply(edits)) {
        return failure(
            "edit-failed", Tr::tr("%1 is written in a way that cannot be changed safely.").arg(edit->path.text()),
            Tr::tr("Nothing was changed. Make this edit in the YAML text."), nearestOrigin(file->value, edit->path));
    }
    editor.sharedAnchors.removeDuplicates();
    return EditedYaml{editor.file, editor.sharedAnchors};
}

} // namespace pw
