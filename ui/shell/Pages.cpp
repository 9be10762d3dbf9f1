#include "shell/Pages.h"

#include "base/Tr.h"
#include "pages/compare/ComparePage.h"
#include "pages/deploy/DeployPage.h"
#include "pages/environments/EnvironmentsPage.h"
#include "pages/export/ExportPage.h"
#include "pages/live/LivePage.h"
#include "pages/overview/OverviewPage.h"
#include "pages/patches/PatchesPage.h"
#include "pages/pools/PoolsPage.h"
#include "pages/preview/PreviewPage.h"
#include "pages/resources/ResourcesPage.h"
#include "pages/types/InstanceTypesPage.h"
#include "pages/values/ValuesPage.h"
#include "pages/workloads/WorkloadsPage.h"

namespace pw {

std::vector<PageEntry> pageEntries()
{
    using With = const PageParts &;
    constexpr bool editsValues = true;
    return {
        {"Overview",
         Tr::tr("Overview"),
         {},
         Qt::CTRL | Qt::Key_0,
         "window",
         [](With with) -> Page * { return new OverviewPage(with.document, with.workspace, with.sessions.live); }},

        {"Environments",
         Tr::tr("Environments"),
         {},
         Qt::CTRL | Qt::SHIFT | Qt::Key_E,
         "environments",
         [](With with) -> Page * { return new EnvironmentsPage(with.document, with.fleet, with.sessions.cluster); }},

        {"Values", Tr::tr("Values"), Tr::tr("Configure"), Qt::CTRL | Qt::Key_1, "editing",
         [](With with) -> Page * { return new ValuesPage(with.document); }, editsValues},

        {"Types",
         Tr::tr("Instance types"),
         {},
         Qt::CTRL | Qt::Key_2,
         "editing",
         [](With with) -> Page * { return new InstanceTypesPage(with.document); },
         editsValues},

        {"Patches",
         Tr::tr("Patches"),
         {},
         Qt::CTRL | Qt::Key_3,
         "editing",
         [](With with) -> Page * { return new PatchesPage(with.document); },
         editsValues},

        {"Pools",
         Tr::tr("Node pools"),
         {},
         Qt::CTRL | Qt::Key_5,
         "node-pools",
         [](With with) -> Page * { return new PoolsPage(with.document, with.sessions); }},

        {"Resources",
         Tr::tr("Cloud resources"),
         {},
         Qt::CTRL | Qt::Key_6,
         "cloud-resources",
         [](With with) -> Page * { return new ResourcesPage(with.document, with.sessions); }},

        {"Preview", Tr::tr("Preview"), Tr::tr("Predict"), Qt::CTRL | Qt::Key_4, "preview",
         [](With with) -> Page * { return new PreviewPage(with.document, with.sessions); }},

        {"Workloads",
         Tr::tr("Workloads"),
         {},
         Qt::CTRL | Qt::SHIFT | Qt::Key_J,
         "workloads",
         [](With with) -> Page * { return new WorkloadsPage(with.document, with.workspace); }},

        {"Compare",
         Tr::tr("Compare"),
         {},
         Qt::CTRL | Qt::Key_8,
         "review",
         [](With with) -> Page * { return new ComparePage(with.document, with.workspace, with.sessions.cluster); }},

        {"Deploy", Tr::tr("Deploy"), Tr::tr("Run"), Qt::CTRL | Qt::Key_7, "deploy-window",
         [](With with) -> Page * { return new DeployPage(with.document, with.workspace, with.sessions); }},

        {"Live",
         Tr::tr("Live"),
         {},
         Qt::CTRL | Qt::SHIFT | Qt::Key_L,
         "live",
         [](With with) -> Page * { return new LivePage(with.document, with.sessions); }},

        {"Export",
         Tr::tr("Export"),
         {},
         Qt::CTRL | Qt::Key_9,
         "formats",
         [](With with) -> Page * { return new ExportPage(with.document); }},
    };
}

QString pageEditing(const Path &path, const Values &values)
{
    const KeyInfo *key = values.catalogue().owner(path);
    if (key != nullptr && key->type == KeyInfo::Type::InstanceTypes)
        return "Types";
    if (key != nullptr && key->type == KeyInfo::Type::Patches)
        return "Patches";
    const bool hasForm = !path.isEmpty() && (key != nullptr || values.catalogue().knows(path));
    return hasForm && values.layout() == Layout::Nested ? "Values" : QString();
}

QString pageOf(const Finding &finding, const Values &values, const Project &project)
{
    if (project.workloadFiles.contains(finding.origin.file()))
        return "Workloads";
    if (QString editor = pageEditing(finding.path, values); !editor.isEmpty())
        return editor;
    if (finding.rule == u"fits-no-pool")
        return "Pools";
    if (finding.rule.startsWith("resource-"))
        return "Resources";
    return finding.rule == u"project-key" || finding.rule == u"same-target" ? "Environments" : "Values";
}

} // namespace pw
