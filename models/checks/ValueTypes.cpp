#include "base/Names.h"
#include "base/Spelling.h"
#include "base/Tr.h"
#include "chart/values/KeyCatalogue.h"
#include "checks/Checks.h"
#include "checks/ListForms.h"
#include "yaml/Scalars.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// One key that the user has set.
class ValueChecker {
public:
    ValueChecker(Report &report, const KeyInfo &key)
        : m_report(report), m_key(key), m_path(key.path), m_name(key.path.text()),
          m_value(report.values.user.at(key.path))
    {}

    void check()
    {
        if (m_value.isNull())
            null();
        else if (m_key.type == KeyInfo::Type::Boolean)
            boolean();
        else if (m_value.isCollection()
                     != (m_key.valueType() == Value::Type::List || m_key.valueType() == Value::Type::Map)
                 || (m_value.isCollection() && m_value.type() != m_key.valueType()))
            wrongShape();
        else if (m_key.type == KeyInfo::Type::Number)
            number();
        else if (m_key.type == KeyInfo::Type::Duration)
            duration();
        else if (m_key.type == KeyInfo::Type::String)
            text(m_path, m_value);
        else
            members();
    }

private:
    void null()
    {
        const bool isBare =
            m_value.origin().isFile() && m_value.origin().span.beginByte == m_value.origin().span.endByte;
        if (m_path == Path{"ingress-nginx"} || m_path == Path{"ingress-nginx", "enabled"}) {
            m_report
                .warning("nginx-installed", m_path,
                         Tr::tr("With %1 null, Helm installs the bundled NGINX. Set ingress-nginx.enabled to false.")
                             .arg(m_name))
                .fix(Tr::tr("Set ingress-nginx.enabled to false"), {Edit::set({"ingress-nginx", "enabled"}, false)})
                .asGuess();
        } else if (isBare && m_key.defaultValue.isSet()) {
            m_report.warning("empty-key", m_path,
                             Tr::tr("%1 has nothing after it, which is null and deletes the chart's default. "
                                    "Remove the key, or write null if that is meant.")
                                 .arg(m_name));
        }
    }

    void boolean()
    {
        if (m_value.isBool())
            return;
        const Value meant = m_value.isString() ? plainScalar(m_value.string().trimmed().toLower()) : m_value;
        const bool isClear = meant.isBool() || meant == 0 || meant == 1;
        const bool installsNginx = m_path.startsWith({"ingress-nginx"});
        if (isClear && meant.isSet() == (m_value.isSet() || installsNginx)) {
            m_report
                .info("quoted-boolean", m_path,
                      Tr::tr("%1 works as meant, but is %2. Write %3, without quotes.")
                          .arg(m_name, m_value.typeName(), Value(meant.isSet()).display()))
                .fixTo(meant.isSet());
        } else if (isClear) {
            m_report
                .warning("quoted-boolean", m_path,
                         Tr::tr("%1 is the text “%2”, and any text switches it on. Write false, without quotes.")
                             .arg(m_name, m_value.display()))
                .fixTo(false);
        } else if (m_value.isSet() || installsNginx) {
            m_report.warning("wrong-type", m_path,
                             Tr::tr("%1 is %2, which switches it on whatever it says. Write true or false.")
                                 .arg(m_name, m_value.typeName()));
        }
    }

    void wrongShape()
    {
        if (m_path == Path{"ingress-nginx"} && m_value.isBool()) {
            m_report
                .error("wrong-type", m_path,
                       Tr::tr("%1 is a section, and Helm refuses true or false there. Set ingress-nginx.enabled.")
                           .arg(m_name))
                .fixTo(Map{{"enabled", m_value.isSet()}});
            return;
        }
        if (!m_value.isSet())
            return;
        const bool wantsList = m_key.valueType() == Value::Type::List;
        const QString wanted = wantsList                               ? Value(List()).typeName()
                               : m_key.valueType() == Value::Type::Map ? Value(Map()).typeName()
                                                                       : Tr::tr("a single value");
        Report::Entry entry =
            m_report.error("wrong-type", m_path,
                           Tr::tr("%1 is %2, but the chart needs %3.").arg(m_name, m_value.typeName(), wanted) + u' '
                               + (wantsList ? Tr::tr("Start each item with a dash and a space.")
                                            : Tr::tr("Check its indentation, dashes and brackets.")));
        if (const Value list = wantsList ? meantList(m_report, m_key, m_value) : Value(); list.isSet())
            entry.fixTo(list);
    }

    void number()
    {
        const Value read = m_value.isString() ? plainScalar(m_value.string()) : m_value;
        const double lowest = m_key.range.item(0).number();
        const double highest = m_key.range.item(1).number();
        if (!read.isNumber() || read.number() < lowest || read.number() > highest || read.display().contains(u'.')) {
            m_report.error(
                "wrong-type", m_path,
                Tr::tr("%1 is %2, but it needs a whole number from %3 to %4.")
                    .arg(m_name, m_report.meantText(m_value), Value(lowest).display(), Value(highest).display()));
        }
    }

    void duration()
    {
        static const QRegularExpression goDuration(R"(\A(0|((\d+\.?\d*|\.\d+)(ns|us|µs|ms|s|m|h))+)\z)");
        if (m_value.isSet() && !m_key.isUnread && !goDuration.match(m_value.display()).hasMatch()) {
            m_report.error("bad-duration", m_path,
                           Tr::tr("%1 is %2, which is not a duration. Write a number with s, m or h, such as 10m.")
                               .arg(m_name, m_value.display()));
        }
    }

    void text(const Path &path, const Value &value)
    {
        const bool isProvider = path.last().key() == u"cloudProvider";
        if (const QString typed = m_report.surprisingText(value); !typed.isEmpty()) {
            m_report
                .warning("yaml-scalar", path,
                         m_key.isSecret
                             ? Tr::tr("Helm reads the unquoted %1 as a number. Put it in quotes.").arg(path.text())
                             : Tr::tr("Helm turns the unquoted %1 of %2 into %3. Put it in quotes.")
                                   .arg(typed, path.text(), value.text()))
                .fixTo(typed);
        } else if (value.string() != value.string().trimmed() && !m_key.isSecret
                   && m_key.type == KeyInfo::Type::String) {
            m_report
                .error("stray-space", path, Tr::tr("%1 starts or ends with white space. Remove it.").arg(path.text()))
                .fixTo(value.string().trimmed());
        } else if (!m_key.choices.isEmpty() && value.isSet() && !isProvider && !m_key.choices.contains(value.display())
                   && !isChoiceOfLaterChart(value)) {
            const QString near = nearestSpelling(value.display(), m_key.choices);
            Report::Entry entry = m_report.add(
                m_report.values.chart.isNewerThanCatalogue() ? Severity::Warning : Severity::Error, "bad-choice", path,
                Tr::tr("%1 cannot be “%2”. Use one of: %3.")
                    .arg(path.text(), value.display(), m_key.choices.join(", ")));
            if (!near.isEmpty())
                entry.fixTo(near).asGuess(!isSlipFor(value.display(), near));
        }
    }

    [[nodiscard]] bool isChoiceOfLaterChart(const Value &value) const
    {
        const ChartVersion &chart = m_report.values.chart;
        return m_key.laterChoices.contains(value.display()) && (chart.isAssumed || chart.isNewerThanCatalogue());
    }

    void members()
    {
        Violations found;
        if (const SchemaType *type = m_key.schema.isEmpty() ? nullptr : SchemaType::named(m_key.schema)) {
            found = validate(m_report.values.effective.at(m_path), *type);
        } else if (m_key.type == KeyInfo::Type::StringMap) {
            for (const auto &[name, member] : m_value.map())
                text(m_path / name, member);
        } else if (m_key.type == KeyInfo::Type::StringList || m_key.type == KeyInfo::Type::Records) {
            for (int index = 0; index < m_value.size(); ++index)
                m_key.type == KeyInfo::Type::Records ? record(m_path / index, m_value.item(index))
                                                     : text(m_path / index, m_value.item(index));
        }
        if (m_key.type == KeyInfo::Type::StringMap && found.empty() && !m_key.schema.isEmpty())
            checkLabelMap(m_value, {}, !m_key.holdsLabels, found);
        reportViolations(m_report, m_path, found);
    }

    void record(const Path &path, const Value &value)
    {
        QStringList fields;
        for (const KeyInfo::Column &column : m_key.columns)
            fields << column.name;
        for (const auto &[name, member] : value.map()) {
            if (!fields.contains(name)) {
                m_report
                    .warning("unknown-key", path / name,
                             Tr::tr("The chart has no key %1, so Helm ignores it.").arg((path / name).text())
                                 + didYouMean(nearestSpelling(name, fields)))
                    .atKey();
            }
        }
    }

    Report &m_report;
    const KeyInfo &m_key;
    const Path &m_path;
    QString m_name;
    const Value &m_value;
};

void checkName(Report &report, const Path &path, QString (*problemOf)(const QString &))
{
    const Value &name = report.values.user.at(path);
    if (path.isEmpty() || !name.isSet() || name.isCollection() || report.covers(path, Severity::Warning))
        return;
    if (const QString problem = problemOf(name.text()); !problem.isEmpty())
        report.error("bad-name", path, Tr::tr("%1 cannot be “%2”. %3").arg(path.text(), name.text(), problem));
}

void checkNames(Report &report)
{
    const Values &values = report.values;
    for (const char *key :
         {"workloads.serviceAccount.name", "operator.name", "operator.serviceAccount.name", "networking.gateway.name",
          "networking.ingress.classNameOverride", "workloads.instanceTypes.configMap.name",
          "credentialMount.aws.fromSecret.name", "credentialMount.gcp.fromSecret.name"})
        checkName(report, values.pathOf(key), names::dnsNameProblem);
    for (const char *key :
         {"workloads.serviceAccount.iamMappingAnnotation", "workloads.accelerator.customNodeSelectorKey"})
        checkName(report, values.pathOf(key), names::labelKeyProblem);
    checkName(report, values.pathOf("networking.gateway.namespace"), names::dnsLabelProblem);
    for (int index = 0; index < values.get("workloads.managedNamespaces").size(); ++index)
        checkName(report, values.pathOf("workloads.managedNamespaces") / index, names::dnsLabelProblem);
    for (int index = 0; index < values.get("workloads.imagePullSecrets").size(); ++index)
        checkName(report, values.pathOf("workloads.imagePullSecrets") / index / "name", names::dnsNameProblem);
}

} // namespace

void checkValueTypes(Report &report)
{
    for (const KeyInfo &key : report.values.catalogue().keys()) {
        if (key.isOfUnknownType)
            continue;
        const Value &value = report.values.user.at(key.path);
        if (!value.isAbsent() && report.values.reads(key.path)
            && (value.isCollection() ? value.type() == key.valueType() || !report.covers(key.path)
                                     : !report.covers(key.path)))
            ValueChecker(report, key).check();
    }
    checkNames(report);
}

} // namespace pw
