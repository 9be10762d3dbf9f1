#include "chart/migration/Migration.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/analysis/Analysis.h"
#include "chart/migration/PodDifferences.h"
#include "chart/rules/ChartRules.h"
#include "chart/values/KeyCatalogue.h"

namespace pw {
namespace {

/// `[registry/]image[:tag]`. A digest stays with the tag, so that the chart joins it again as it was.
Value imageParts(const QString &reference)
{
    const qsizetype slash = reference.indexOf(u'/');
    const QString host = reference.left(std::max<qsizetype>(slash, 0));
    const bool hasRegistry = host.contains(u'.') || host.contains(u':') || host == u"localhost";
    const QString rest = hasRegistry ? reference.mid(slash + 1) : reference;
    return Map{{"registry", hasRegistry ? host : QString()},
               {"image", rest.section(u':', 0, 0)},
               {"tag", rest.contains(u':') ? rest.section(u':', 1) : "latest"}};
}

class Migrator {
public:
    Migrator(const YamlFilePtr &file, const Analysis &before)
        : m_file(*file), m_before(before), m_flat(before.values().effective),
          m_provider(m_flat["cloudProvider"].string())
    {}

    Edits plan()
    {
        visit({}, m_file.value);
        settleInstanceTypes();
        keepRetiredAccelerators();
        return m_edits;
    }

    QStringList dropped;

private:
    void visit(const Path &section, const Value &map)
    {
        const KeyCatalogue &catalogue = KeyCatalogue::of(Layout::Flat);
        for (const auto &[name, value] : map.map()) {
            const Path path = section / name;
            if (const KeyInfo *key = catalogue.find(path)) {
                convert(*key, value);
            } else if (catalogue.knows(path)) {
                visit(path, value);
                m_edits.push_back(Edit::remove(path));
            } else if (name == u"anyscaleCLIToken" && !m_flat["anyscaleCliToken"].isSet()) {
                m_edits.push_back(Edit::relocate(path, {"global", "auth", "anyscaleCliToken"}));
                dropped << Tr::tr(
                               "%1: anyscaleCLIToken had no effect. It is now global.auth.anyscaleCliToken, which has.")
                               .arg(value.origin().text());
            } else if (!section.isEmpty() || !KeyCatalogue::of(Layout::Nested).knows(path)) {
                m_edits.push_back(Edit::remove(path));
                dropped << Tr::tr("%1: %2 has no successor and is left out.")
                               .arg(value.origin().atKey().text(), path.text());
            }
        }
    }

    void convert(const KeyInfo &key, const Value &value)
    {
        const Path &target = key.counterpart;
        if (key.path == target)
            return;
        // Only a default can be deleted, and the new chart refuses some nulls that the old one let pass.
        if (value.isNull() && key.defaultValue.size() == 0) {
            m_edits.push_back(Edit::remove(key.path));
            return;
        }
        m_edits.push_back(Edit::relocate(key.path, target));
        if (key.path == Path{"region"} && providerInValues(m_provider) == Provider::Aws)
            m_edits.push_back(Edit::set({"global", "aws", "region"}, value));
        else if (key.isReshaped && key.type == KeyInfo::Type::String)
            m_edits.push_back(Edit::set(target, imageParts(value.text())));
        else if (key.isReshaped)
            convertTolerances(key);
    }

    void convertTolerances(const KeyInfo &key)
    {
        const bool isForGpus = key.path.last().key() == u"gpu";
        List list;
        for (const auto &[taint, fields] : m_flat.at(key.path).map().sorted()) {
            const Value toleration = flatToleration(taint, fields);
            list.push_back(isForGpus ? toleration
                                     : Map{{"op", "add"}, {"path", "/spec/tolerations/-"}, {"value", toleration}});
        }
        m_edits.push_back(Edit::set(key.counterpart, list));
        // Chart 1.8.0 tolerates the on-demand taint a second time, in a list of its own.
        if (key.path.last().key() == u"all"
            && m_flat.at(key.path)["node.anyscale.com/capacity-type"]
                   != key.defaultValue["node.anyscale.com/capacity-type"])
            m_edits.push_back(Edit::set(key.counterpart.parent() / "ondemand", List()));
    }

    void settleInstanceTypes()
    {
        const TypeSections flat(Layout::Flat);
        const TypeSections nested(Layout::Nested);
        for (const InstanceType &type : m_before.instanceTypes()) {
            const bool isAdditional = type.path.startsWith(flat.additional);
            const Path path = (isAdditional ? nested.additional : nested.defaults) / type.name;
            const Value &charts = chartDefaults(Layout::Nested).at(nested.defaults)[type.name];
            // Precedence flips: an additional type no longer replaces the default of its name.
            if (type.home == InstanceType::Home::Both)
                m_edits.push_back(Edit::set(nested.defaults / type.name, charts.isAbsent() ? Value() : Value::null()));
            if (!isAdditional && charts["resources"]["accelerators"].isSet() && !type.accelerators().contains("T4"))
                m_edits.push_back(Edit::set(path / "resources" / "accelerators",
                                            type.resources()["accelerators"].isSet() ? type.resources()["accelerators"]
                                                                                     : Value::null()));
            for (int index = 0; index < type.spec["tolerations"].size(); ++index) {
                const Value &written = type.spec["tolerations"].item(index);
                Map spelt =
                    flatToleration(written["key"].isNil() ? Value() : Value(written["key"].text()), written).map();
                if (written["effect"] == "")
                    spelt.set("effect", "");
                m_edits.push_back(Edit::set(path / "tolerations" / index, spelt));
            }
        }
    }

    /// Chart 1.8.0 no longer maps some accelerators that these values use.
    void keepRetiredAccelerators()
    {
        const Path tables{"workloads", "accelerator", "nodeSelectors"};
        const Value &old = chartDefaults(Layout::Flat)["supportedAccelerators"][m_provider];
        for (const InstanceType &type : m_before.instanceTypes()) {
            for (const QString &name : type.accelerators()) {
                const bool isRetired =
                    old[name].isSet() && chartDefaults(Layout::Nested).at(tables)[m_provider][name].isAbsent();
                if (isRetired && m_file.value["supportedAccelerators"][m_provider][name].isAbsent())
                    m_edits.push_back(Edit::set(tables / "additional" / name, old[name]));
            }
        }
    }

    const YamlFile &m_file;
    const Analysis &m_before;
    const Value &m_flat;
    QString m_provider;
    Edits m_edits;
};

ValuesInput inputFor(const YamlFilePtr &file, Layout layout)
{
    return {.layers = {{file->source->name, {file->text}, file}}, .chart = ChartVersion::builtIn(layout)};
}

} // namespace

Result<Migration> migrateFlatValues(const YamlFilePtr &file)
{
    const Analysis before(inputFor(file, Layout::Flat));
    const bool hasFlatKeys = std::ranges::any_of(file->value.map().keys(), [](const QString &key) {
        return KeyCatalogue::of(Layout::Flat).knows({key}) && !KeyCatalogue::of(Layout::Nested).knows({key});
    });
    if (!hasFlatKeys)
        return Migration{
            file->text, {Tr::tr("%1 has no flat keys, so nothing was changed.").arg(file->source->name)}, {}};
    Migrator migrator(file, before);
    return applyEdits(file, migrator.plan()).map([&](const EditedYaml &edited) {
        return Migration{edited.file->text, migrator.dropped,
                         podDifferences(before, Analysis(inputFor(edited.file, Layout::Nested)))};
    });
}

} // namespace pw
