#include "pages/preview/ShownPreview.h"

#include "base/Tr.h"
#include "chart/patches/Authors.h"

namespace pw {

Result<ShownPreview> ShownPreview::of(const Analysis &analysis, const Scenario &scenario, const NodePools &pools,
                                      const Redactor &redactor)
{
    return analysis.preview(scenario).map([&](const Preview &preview) {
        ShownPreview shown{scenario, preview, effectsOf(preview, redactor), {}, {}};
        if (scenario.object != Scenario::Object::Pod)
            return shown;
        const InstanceType *type = analysis.instanceType(scenario.instanceType);
        shown.share = PodShare::of(preview.object, type != nullptr ? type->shape().value_or(Shape()) : Shape(), pools);
        if (scenario.liveBase.isSet())
            shown.facts = PodFacts::of(analysis, scenario.liveBase, preview, redactor);
        return shown;
    });
}

const Value &ShownPreview::before(int step) const
{
    return step <= 0 ? preview.base : preview.steps.at(static_cast<size_t>(step) - 1).after;
}

const Value &ShownPreview::after(int step) const
{
    return step < 0 ? preview.object : preview.steps.at(static_cast<size_t>(step)).after;
}

const Step &ShownPreview::mainStepOf(const std::vector<int> &steps) const
{
    const auto stepAt = [this](int index) -> const Step & { return preview.steps.at(static_cast<size_t>(index)); };
    const auto own =
        std::find_if(steps.rbegin(), steps.rend(), [&](int index) { return stepAt(index).cause.origin.isUsers(); });
    return stepAt(own != steps.rend() ? *own : steps.back());
}

ObjectDiffModel::NoteOf sourceNotes(const ShownPreview &shown, int step)
{
    return [preview = shown.preview, authors = Authors(shown.preview), before = shown.before(step),
            after = shown.after(step)](const Path &path, bool isAdded) -> ObjectDiffModel::Note {
        if (!isAdded) {
            const Step *remover = preview.removerOf(before.at(path));
            return {remover != nullptr ? causeLabel(remover->cause) : QString()};
        }
        QSet<QString> labels;
        bool isMissing = true;
        for (const int index : authors.within(after.at(path))) {
            const Step &writer = preview.steps.at(static_cast<size_t>(index));
            labels << causeLabel(writer.cause);
            isMissing = isMissing && writer.presence == Step::Presence::Missing;
        }
        const QString label = labels.size() == 1 ? *labels.begin() : QString();
        return isMissing && !label.isEmpty() ? ObjectDiffModel::Note{Tr::tr("missing · %1").arg(label), true}
                                             : ObjectDiffModel::Note{label};
    };
}

QString causeLabel(const Cause &cause)
{
    return cause.origin.isUsers() ? cause.origin.shortText() : Tr::tr("chart");
}

} // namespace pw
