#include "pages/preview/ShownPreview.h"

#include "base/Tr.h"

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
    const auto own = std::find_if(steps.rbegin(), steps.rend(), [&](int index) { return stepAt(index).cause.origin.isUsers(); });
    return stepAt(own != steps.rend() ? *own : steps.back());
}

QString causeLabel(const Cause &cause)
{
    return cause.origin.isUsers() ? cause.origin.shortText() : Tr::tr("chart");
}

} // namespace pw
