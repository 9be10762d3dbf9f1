<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>pw::AgentPoolDialog</name>
    <message numerus="yes">
        <source>%1   %n core(s), %2 GiB</source>
        <translation>
            <numerusform>%1   %n core, %2 GiB</numerusform>
            <numerusform>%1   %n cores, %2 GiB</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU(s)</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::ChoresTab</name>
    <message numerus="yes">
        <source>Imported %n pool(s). Of those that have no node now, only provisioners are found.</source>
        <translation>
            <numerusform>Imported %n pool. Of those that have no node now, only provisioners are found.</numerusform>
            <numerusform>Imported %n pools. Of those that have no node now, only provisioners are found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::CostTab</name>
    <message numerus="yes">
        <source>%n pool(s) without a figure</source>
        <translation>
            <numerusform>%n pool without a figure</numerusform>
            <numerusform>%n pools without a figure</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::EditScope</name>
    <message numerus="yes">
        <source>Edits go to %1, which %n environment(s) share</source>
        <translation>
            <numerusform>Edits go to %1, which %n environment share</numerusform>
            <numerusform>Edits go to %1, which %n environments share</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::FitTab</name>
    <message numerus="yes">
        <source>Each node of %1 takes %n pod(s) of %2.</source>
        <translation>
            <numerusform>Each node of %1 takes %n pod of %2.</numerusform>
            <numerusform>Each node of %1 takes %n pods of %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 makes a %2 for it, which takes %n pod(s).</source>
        <translation>
            <numerusform>%1 makes a %2 for it, which takes %n pod.</numerusform>
            <numerusform>%1 makes a %2 for it, which takes %n pods.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::InstanceTypesPage</name>
    <message numerus="yes">
        <source>%n toleration(s)</source>
        <translation>
            <numerusform>%n toleration</numerusform>
            <numerusform>%n tolerations</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::KeyRow</name>
    <message numerus="yes">
        <source>The default has %n item(s).</source>
        <translation>
            <numerusform>The default has %n item.</numerusform>
            <numerusform>The default has %n items.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %n item(s)…</source>
        <translation>
            <numerusform>Edit %n item…</numerusform>
            <numerusform>Edit %n items…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::LiveNodesTab</name>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n pod</numerusform>
            <numerusform>%n pods</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::LivePage</name>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Ray cluster(s)</source>
        <translation>
            <numerusform>%n Ray cluster</numerusform>
            <numerusform>%n Ray clusters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Ray pod(s)</source>
        <translation>
            <numerusform>%n Ray pod</numerusform>
            <numerusform>%n Ray pods</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::LivePodsTab</name>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n pod</numerusform>
            <numerusform>%n pods</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::LogTab</name>
    <message numerus="yes">
        <source>%n matching line(s)</source>
        <translation>
            <numerusform>%n matching line</numerusform>
            <numerusform>%n matching lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s). Secrets are masked.</source>
        <translation>
            <numerusform>%n line. Secrets are masked.</numerusform>
            <numerusform>%n lines. Secrets are masked.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::NodeBoard</name>
    <message numerus="yes">
        <source>%n GPU(s) free</source>
        <translation>
            <numerusform>%n GPU free</numerusform>
            <numerusform>%n GPUs free</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle</source>
        <translation>
            <numerusform>%n idle</numerusform>
            <numerusform>%n idle</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::NodeCards</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::ObjectDiffModel</name>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n unchanged line</numerusform>
            <numerusform>%n unchanged lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::OverviewPage</name>
    <message numerus="yes">
        <source>Show all %n problem(s)</source>
        <translation>
            <numerusform>Show all %n problem</numerusform>
            <numerusform>Show all %n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::PlacementView</name>
    <message numerus="yes">
        <source>%n on demand</source>
        <translation>
            <numerusform>%n on demand</numerusform>
            <numerusform>%n on demand</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::PoolDialog</name>
    <message numerus="yes">
        <source>%1   %n core(s), %2 GiB%3 (%4)</source>
        <translation>
            <numerusform>%1   %n core, %2 GiB%3 (%4)</numerusform>
            <numerusform>%1   %n cores, %2 GiB%3 (%4)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::ProblemsPanel</name>
    <message numerus="yes">
        <source>%n fix(es), as one step that can be undone.</source>
        <translation>
            <numerusform>%n fix, as one step that can be undone.</numerusform>
            <numerusform>%n fixes, as one step that can be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s)</source>
        <translation>
            <numerusform>%n hint</numerusform>
            <numerusform>%n hints</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::ProposalPanel</name>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n check(s) passed</source>
        <translation>
            <numerusform>%n check passed</numerusform>
            <numerusform>%n checks passed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::ProvisionerDialog</name>
    <message numerus="yes">
        <source>%n size(s)</source>
        <translation>
            <numerusform>%n size</numerusform>
            <numerusform>%n sizes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::Sidebar</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::StateCards</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of them not for certain</source>
        <translation>
            <numerusform>%n of them not for certain</numerusform>
            <numerusform>%n of them not for certain</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pool(s)</source>
        <translation>
            <numerusform>%n pool</numerusform>
            <numerusform>%n pools</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) or more</source>
        <translation>
            <numerusform>%n node or more</numerusform>
            <numerusform>%n nodes or more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::TableField</name>
    <message numerus="yes">
        <source>%n key(s)…</source>
        <translation>
            <numerusform>%n key…</numerusform>
            <numerusform>%n keys…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::TopBar</name>
    <message numerus="yes">
        <source>%n --set flag(s)</source>
        <translation>
            <numerusform>%n --set flag</numerusform>
            <numerusform>%n --set flags</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) changed</source>
        <translation>
            <numerusform>%n file changed</numerusform>
            <numerusform>%n files changed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::Tr</name>
    <message numerus="yes">
        <source>%1 is a list of %n item(s), and “%2” is no position in it.</source>
        <translation>
            <numerusform>%1 is a list of %n item, and “%2” is no position in it.</numerusform>
            <numerusform>%1 is a list of %n items, and “%2” is no position in it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The topology %1 has %2 chips, but %3 has TPU %4 on %n host(s). Make TPU times %5 equal %2.</source>
        <translation>
            <numerusform>The topology %1 has %2 chips, but %3 has TPU %4 on %n host. Make TPU times %5 equal %2.</numerusform>
            <numerusform>The topology %1 has %2 chips, but %3 has TPU %4 on %n hosts. Make TPU times %5 equal %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 replaces the chart&apos;s list, and so drops %n default item(s). To add to the list, use %2.</source>
        <translation>
            <numerusform>%1 replaces the chart&apos;s list, and so drops %n default item. To add to the list, use %2.</numerusform>
            <numerusform>%1 replaces the chart&apos;s list, and so drops %n default items. To add to the list, use %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Helm replaces lists instead of joining them, so %1 here drops %n item(s) from %2. Repeat them here if they are still wanted.</source>
        <translation>
            <numerusform>Helm replaces lists instead of joining them, so %1 here drops %n item from %2. Repeat them here if they are still wanted.</numerusform>
            <numerusform>Helm replaces lists instead of joining them, so %1 here drops %n items from %2. Repeat them here if they are still wanted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n change(s)</source>
        <translation>
            <numerusform>%n change</numerusform>
            <numerusform>%n changes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The values differ in effect, with %n change(s).</source>
        <translation>
            <numerusform>The values differ in effect, with %n change.</numerusform>
            <numerusform>The values differ in effect, with %n changes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After the change, the values have %n error(s).</source>
        <translation>
            <numerusform>After the change, the values have %n error.</numerusform>
            <numerusform>After the change, the values have %n errors.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Fits, with %n pod(s) on a node.</source>
        <translation>
            <numerusform>Fits, with %n pod on a node.</numerusform>
            <numerusform>Fits, with %n pods on a node.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Probably fits, with %n pod(s) on a node.</source>
        <translation>
            <numerusform>Probably fits, with %n pod on a node.</numerusform>
            <numerusform>Probably fits, with %n pods on a node.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps its %n other rule(s).</source>
        <translation>
            <numerusform>It keeps its %n other rule.</numerusform>
            <numerusform>It keeps its %n other rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The budget %1 is in place, and protects %n head pod(s).</source>
        <translation>
            <numerusform>The budget %1 is in place, and protects %n head pod.</numerusform>
            <numerusform>The budget %1 is in place, and protects %n head pods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The budget %1 is removed, which leaves %n head pod(s) unprotected.</source>
        <translation>
            <numerusform>The budget %1 is removed, which leaves %n head pod unprotected.</numerusform>
            <numerusform>The budget %1 is removed, which leaves %n head pods unprotected.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ingress got no hostname within %n second(s).</source>
        <translation>
            <numerusform>The ingress got no hostname within %n second.</numerusform>
            <numerusform>The ingress got no hostname within %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The operator is not Ready after %n second(s).</source>
        <translation>
            <numerusform>The operator is not Ready after %n second.</numerusform>
            <numerusform>The operator is not Ready after %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The instance type %1 is removed, but is in use by %n pod(s). Their clusters cannot grow or replace a pod.</source>
        <translation>
            <numerusform>The instance type %1 is removed, but is in use by %n pod. Their clusters cannot grow or replace a pod.</numerusform>
            <numerusform>The instance type %1 is removed, but is in use by %n pods. Their clusters cannot grow or replace a pod.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The values have %n error(s). Helm accepts them, but workloads will fail.</source>
        <translation>
            <numerusform>The values have %n error. Helm accepts them, but workloads will fail.</numerusform>
            <numerusform>The values have %n errors. Helm accepts them, but workloads will fail.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The cluster accepts %n previewed object(s).</source>
        <translation>
            <numerusform>The cluster accepts %n previewed object.</numerusform>
            <numerusform>The cluster accepts %n previewed objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found %n node pool(s).</source>
        <translation>
            <numerusform>Found %n node pool.</numerusform>
            <numerusform>Found %n node pools.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nodes offer %n GPU(s).</source>
        <translation>
            <numerusform>Nodes offer %n GPU.</numerusform>
            <numerusform>Nodes offer %n GPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n context(s)</source>
        <translation>
            <numerusform>%n context</numerusform>
            <numerusform>%n contexts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 did not answer within %n second(s).</source>
        <translation>
            <numerusform>%1 did not answer within %n second.</numerusform>
            <numerusform>%1 did not answer within %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Azure is busy; trying again in %n second(s).</source>
        <translation>
            <numerusform>Azure is busy; trying again in %n second.</numerusform>
            <numerusform>Azure is busy; trying again in %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s): %1</source>
        <translation>
            <numerusform>%n node: %1</numerusform>
            <numerusform>%n nodes: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n new error(s)</source>
        <translation>
            <numerusform>%n new error</numerusform>
            <numerusform>%n new errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the chart&apos;s label changes in %n object(s).</source>
        <translation>
            <numerusform>Only the chart&apos;s label changes in %n object.</numerusform>
            <numerusform>Only the chart&apos;s label changes in %n objects.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other patch(es) unchanged.</source>
        <translation>
            <numerusform>%n other patch unchanged.</numerusform>
            <numerusform>%n other patches unchanged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other instance type(s) unchanged.</source>
        <translation>
            <numerusform>%n other instance type unchanged.</numerusform>
            <numerusform>%n other instance types unchanged.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n idle</source>
        <translation>
            <numerusform>%n idle</numerusform>
            <numerusform>%n idle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pod(s)</source>
        <translation>
            <numerusform>%n pod</numerusform>
            <numerusform>%n pods</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n waiting</source>
        <translation>
            <numerusform>%n waiting</numerusform>
            <numerusform>%n waiting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 needs %n node(s) to start, and there is room for %2.</source>
        <translation>
            <numerusform>%1 needs %n node to start, and there is room for %2.</numerusform>
            <numerusform>%1 needs %n nodes to start, and there is room for %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pool %1 has at most %n node(s).</source>
        <translation>
            <numerusform>The pool %1 has at most %n node.</numerusform>
            <numerusform>The pool %1 has at most %n nodes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Allow %n node(s) in %1</source>
        <translation>
            <numerusform>Allow %n node in %1</numerusform>
            <numerusform>Allow %n nodes in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) of %1 find no spot capacity, and run on demand.</source>
        <translation>
            <numerusform>%n node of %1 finds no spot capacity, and runs on demand.</numerusform>
            <numerusform>%n nodes of %1 find no spot capacity, and run on demand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That typically takes %n min, with the image pull.</source>
        <translation>
            <numerusform>That typically takes %n min, with the image pull.</numerusform>
            <numerusform>That typically takes %n min, with the image pull.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may have %n node(s)</source>
        <translation>
            <numerusform>%1 may have %n node</numerusform>
            <numerusform>%1 may have %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may list but not watch, so changes show up to %n second(s) late.</source>
        <translation>
            <numerusform>You may list but not watch, so changes show up to %n second late.</numerusform>
            <numerusform>You may list but not watch, so changes show up to %n seconds late.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its containers have restarted %n time(s).</source>
        <translation>
            <numerusform>Its containers have restarted %n time.</numerusform>
            <numerusform>Its containers have restarted %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n head(s)</source>
        <translation>
            <numerusform>%n head</numerusform>
            <numerusform>%n heads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n worker(s)</source>
        <translation>
            <numerusform>%n worker</numerusform>
            <numerusform>%n workers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The operator ends it in about %n min.</source>
        <translation>
            <numerusform>The operator ends it in about %n min.</numerusform>
            <numerusform>The operator ends it in about %n min.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n node(s)</source>
        <translation>
            <numerusform>%1 of %n node</numerusform>
            <numerusform>%1 of %n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) drifted</source>
        <translation>
            <numerusform>%n object drifted</numerusform>
            <numerusform>%n objects drifted</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n GPU node(s) offer no GPU, such as %1.</source>
        <translation>
            <numerusform>%n GPU node offers no GPU, such as %1.</numerusform>
            <numerusform>%n GPU nodes offer no GPU, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n node(s) offer GPUs.</source>
        <translation>
            <numerusform>%n node offers GPUs.</numerusform>
            <numerusform>%n nodes offer GPUs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more price(s) change.</source>
        <translation>
            <numerusform>%n more price change.</numerusform>
            <numerusform>%n more prices change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Today&apos;s pools have no place for %n pod(s).</source>
        <translation>
            <numerusform>Today&apos;s pools have no place for %n pod.</numerusform>
            <numerusform>Today&apos;s pools have no place for %n pods.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n size(s)</source>
        <translation>
            <numerusform>%n size</numerusform>
            <numerusform>%n sizes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>note: --suggest shows what %n guess(es) at a fix would do.</source>
        <translation>
            <numerusform>note: --suggest shows what %n guess at a fix would do.</numerusform>
            <numerusform>note: --suggest shows what %n guesses at a fix would do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 may have %n item(s) at most.</source>
        <translation>
            <numerusform>%1 may have %n item at most.</numerusform>
            <numerusform>%1 may have %n items at most.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out: %n command(s) for other charts.</source>
        <translation>
            <numerusform>Left out: %n command for other charts.</numerusform>
            <numerusform>Left out: %n commands for other charts.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>pw::WhatIfTab</name>
    <message numerus="yes">
        <source>%n node(s)</source>
        <translation>
            <numerusform>%n node</numerusform>
            <numerusform>%n nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
</TS>
