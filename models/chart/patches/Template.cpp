#include "chart/patches/Template.h"

#include "chart/patches/Annotations.h"

namespace pw {

const QStringList &templateVariableNames()
{
    static const QStringList names{"PrimarySvc", "PrimaryWeight", "CanarySvc", "CanaryWeight"};
    return names;
}

std::vector<TemplateAction> templateActions(const QString &text)
{
    std::vector<TemplateAction> actions;
    for (qsizetype open = text.indexOf(u"{{"); open >= 0;) {
        const qsizetype close = text.indexOf(u"}}", open + 2);
        if (close < 0) {
            actions.push_back({open, text.size(), text.mid(open + 2).trimmed(), false});
            break;
        }
        TemplateAction action{open, close + 2, text.mid(open + 2, close - open - 2), false};
        // Go's `{{- ` and ` -}}` swallow the white space beside them.
        if (action.body.startsWith("- ")) {
            action.body.remove(0, 1);
            const qsizetype floor = actions.empty() ? 0 : actions.back().end;
            while (action.begin > floor && text[action.begin - 1].isSpace())
                --action.begin;
        }
        if (action.body.endsWith(" -")) {
            action.body.chop(1);
            while (action.end < text.size() && text[action.end].isSpace())
                ++action.end;
        }
        action.body = action.body.trimmed();
        action.isKnown = action.body.startsWith(u'.') && templateVariableNames().contains(action.body.mid(1));
        open = text.indexOf(u"{{", action.end);
        actions.push_back(std::move(action));
    }
    return actions;
}

QString expandTemplate(const QString &text, const Value &annotations)
{
    static const QStringList sources{annotations::primaryService, annotations::primaryWeight,
                                     annotations::canaryService, annotations::canaryWeight};
    QString expanded;
    qsizetype copied = 0;
    for (const TemplateAction &action : templateActions(text)) {
        if (!action.isKnown)
            continue;
        expanded += text.mid(copied, action.begin - copied);
        expanded += annotations[sources[templateVariableNames().indexOf(action.body.mid(1))]].display();
        copied = action.end;
    }
    return expanded + text.mid(copied);
}

} // namespace pw
