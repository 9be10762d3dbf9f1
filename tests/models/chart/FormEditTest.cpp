#include "chart/instancetypes/TypeEdits.h"
#include "chart/instancetypes/TypeFields.h"
#include "support/Fixtures.h"

namespace pw::test {
namespace {

/// The last layer's text after the change.
QByteArray editedText(const QByteArrayList &layers, const std::function<void(LayerEdit &)> &change)
{
    const AnalysisPtr analysis = analyse(layers);
    LayerEdit edit(analysis->values(), static_cast<int>(layers.size()) - 1);
    change(edit);
    return applyEdits(analysis->values().layers.back().yaml, edit.edits()).value().file->text;
}

Value typesAfter(QByteArrayList layers, const std::function<void(TypeEdits &)> &change)
{
    layers.last() = editedText(layers, [&](LayerEdit &edit) {
        TypeEdits types(edit);
        change(types);
    });
    return analyse(layers)->rendered().instanceTypes;
}

} // namespace

class FormEditTest : public QObject {
    Q_OBJECT

private slots:
    void resetRemovesTheKeyAndItsEmptySections()
    {
        const QByteArray text = "a: 1\nworkloads:\n  serviceAccount:\n    name: x\n";
        QCOMPARE(editedText({text}, [](LayerEdit &edit) { edit.reset(Path::dotted("workloads.serviceAccount.name")); }),
                 "a: 1\n");
    }

    void anInheritedListIsCopiedWhole()
    {
        const QByteArray text = editedText({"patches: [{kind: Pod}]", ""},
                                           [](LayerEdit &edit) { edit.append({"patches"}, yaml("{kind: Ingress}")); });
        QCOMPARE(text, "patches:\n  - kind: Pod\n  - kind: Ingress\n");
    }

    void anInheritedMapGetsOnlyItsDifferences()
    {
        const QByteArray text = editedText({""}, [](LayerEdit &edit) {
            edit.assign(Path::dotted("workloads.accelerator.nodeSelectors.azure"),
                        yaml("{T4: Tesla-T4, A10: NVIDIA-A10, A100: NVIDIA-A100}"));
        });
        QCOMPARE(yaml(text), yaml("workloads: {accelerator: {nodeSelectors: {azure: {T4: Tesla-T4, H100: null}}}}"));
    }

    void laterLayersAndFlagsShadow()
    {
        Environment input = inputOf({"operator: {replicas: 2}", "# later\noperator: {replicas: 3}"});
        input.values.flags = {{SetFlag::Kind::Typed, "operator.name=x"}};
        const Values values = Values::read(input.values);
        QCOMPARE(values.shadowOver(0, {"operator", "replicas"})->text(), "layer2.yaml:2");
        QCOMPARE(values.shadowOver(1, {"operator", "name"})->text(), "--set");
        QVERIFY(!values.shadowOver(1, {"operator", "replicas"}));
    }

    void overridingADefaultTypeTakesEffect()
    {
        const Value smaller = yaml("resources: {CPU: 7, memory: 28Gi}");
        const auto change = [&](TypeEdits &types) { types.change("8CPU-32GB-1xT4", smaller); };
        QCOMPARE(typesAfter({""}, change)["8CPU-32GB-1xT4"], smaller);
        const QByteArray trapped = "workloads: {instanceTypes: {additional: {8CPU-32GB-1xT4: {resources: {CPU: 1}, "
                                   "tolerations: [{key: a}]}}}}";
        QCOMPARE(typesAfter({trapped}, change)["8CPU-32GB-1xT4"], smaller);
        QCOMPARE(typesAfter({trapped, ""}, change)["8CPU-32GB-1xT4"], smaller);
    }

    void typesOfAnyHomeCanBeRenamedRemovedAndRestored()
    {
        const QByteArray base = "workloads: {instanceTypes: {additional: {own: {resources: {CPU: 1}}}}}";
        for (const QByteArrayList &layers : {QByteArrayList{base}, QByteArrayList{base, ""}}) {
            const Value types = typesAfter(layers, [](TypeEdits &edits) {
                QVERIFY(edits.rename("own", "mine"));
                QVERIFY(edits.rename("2CPU-8GB", "small"));
                QVERIFY(!edits.rename("mine", "small"));
                QVERIFY(!edits.add("m6i.large", Map()));
                edits.remove("4CPU-16GB");
                edits.remove("8CPU-32GB");
                edits.restoreDefault("8CPU-32GB");
            });
            QCOMPARE(types.map().keys(), QStringList({"8CPU-32GB", "8CPU-32GB-1xT4", "mine", "small"}));
            QCOMPARE(types["mine"], yaml("resources: {CPU: 1}"));
        }
    }

    void namesAreSuggestedFromResources()
    {
        QCOMPARE(suggestedTypeName(yaml("resources: {CPU: 8, GPU: 1, memory: 32Gi, accelerators: [T4]}")),
                 "8CPU-32GB-1xT4");
        QCOMPARE(suggestedTypeName(yaml("resources: {CPU: 2000m, memory: 8G}"), {"2CPU-8GB"}), "2CPU-8GB-2");
    }

    void fieldsKeepTheirSpellingAndTpusGetTheirLabel()
    {
        const Value old = yaml("resources: {'accelerator_type:T4': 1}");
        QCOMPARE(withTypeField(old, TypeField::Accelerator, "L4"), yaml("resources: {'accelerator_type:L4': 1}"));
        Value tpu = withTypeField(Map(), TypeField::Accelerator, "TPU-V5E");
        tpu = withTypeField(withTypeField(tpu, TypeField::TpuTopology, "4x4"), TypeField::TpuHosts, 4);
        QCOMPARE(tpu, yaml("resources: {accelerators: [TPU-V5E], anyscale/tpu_hosts: 4}\n"
                           "nodeSelector: {cloud.google.com/gke-tpu-accelerator: tpu-v5-lite-podslice, "
                           "cloud.google.com/gke-tpu-topology: 4x4}"));
    }
};

PW_REGISTER_TEST(FormEditTest)

} // namespace pw::test

#include "FormEditTest.moc"
