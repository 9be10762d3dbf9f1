#include "base/Spelling.h"
#include "base/Tr.h"
#include "checks/Checks.h"
#include "checks/workloads/WorkloadDocument.h"
#include "scheduling/WorkloadKeys.h"

#include <cmath>

namespace pw {
namespace {

class WorkloadKeyChecker {
public:
    explicit WorkloadKeyChecker(WorkloadDocument &document) : m_document(document), m_spec(document.spec) {}

    void check()
    {
        using enum WorkloadSpec::Kind;
        if (m_spec.kind != ComputeConfig)
            checkMap({}, m_spec.kind == Job ? "job" : m_spec.kind == Service ? "service" : "workspace");
        const Value &config = m_spec.root.at(m_spec.path);
        if (config.isMap())
            checkMap(m_spec.path, m_spec.fallsBack() ? "fallback" : "config");
        else if (!config.isNil() && !config.isString())
            refuse(m_spec.path, Value(Map()).typeName());
    }

private:
    using Type = WorkloadKey::Type;

    void checkMap(const Path &path, const QString &sectionName)
    {
        const WorkloadSection &section = WorkloadSection::named(sectionName);
        for (const auto &[key, value] : m_spec.root.at(path).map()) {
            const auto known = section.keys.constFind(key);
            if (known == section.keys.constEnd()) {
                reportUnknown(path / key, sectionName);
                continue;
            }
            // The SDK passes flags on unread, so what becomes of a wrong one is not certain.
            m_severity = section.isOpen ? Severity::Warning : Severity::Error;
            if (!value.isNull())
                checkValue(path / key, value, *known);
        }
    }

    void reportUnknown(const Path &path, const QString &sectionName)
    {
        const WorkloadSection &section = WorkloadSection::named(sectionName);
        const QString &key = path.last().key();
        const auto isIn = [&](const char *other) { return WorkloadSection::named(other).keys.contains(key); };
        const bool isOldName = key == u"physical_resources" && section.keys.contains("required_resources");
        const QString near = isOldName ? "required_resources" : nearestSpelling(key, section.keys.keys());
        if (section.isOpen && near.isEmpty())
            return;
        Finding &finding = m_document.add(path, section.isOpen ? Severity::Warning : Severity::Error, "workload-key",
                                          section.isOpen ? Tr::tr("Anyscale has no flag “%1”.").arg(key)
                                                         : Tr::tr("Anyscale refuses the key “%1” here.").arg(key));
        finding.origin = m_spec.root.at(path).origin().atKey();
        const auto belongsIn = [&](const Path &home, bool canMove) {
            finding.message += u' ' + Tr::tr("It belongs in %1.").arg(home.text());
            if (canMove)
                fixWithMove(finding, m_spec.root, home / key);
        };
        if (path.size() == 1 && !m_spec.path.isEmpty() && isIn("config")) {
            belongsIn(m_spec.path, !m_spec.fallsBack() && !m_spec.configs.empty());
        } else if (sectionName == u"fallback" && isIn("config")) {
            belongsIn(m_spec.path / "configs", false);
        } else if ((sectionName == u"config" || sectionName == u"fallback") && isIn("flags")) {
            belongsIn(path.parent() / "flags", true);
        } else if (sectionName == u"head" && isIn("worker")) {
            finding.message += u' ' + Tr::tr("Only a worker group has it.");
        } else if (!near.isEmpty()) {
            finding.message += didYouMean(near);
            fixWithMove(finding, m_spec.root, path.parent() / near, !isOldName && !isSlipFor(key, near));
        }
    }

    void checkValue(const Path &path, const Value &value, const WorkloadKey &key)
    {
        switch (key.type) {
        case Type::Text:
            return key.choices.isEmpty() ? checkText(path, value) : checkChoice(path, value, key.choices);
        case Type::Flag:
            return checkFlag(path, value);
        case Type::Count:
        case Type::Number:
            return checkNumber(path, value, key.type);
        case Type::Duration:
            if (!secondsIn(value))
                m_document.add(path, m_severity, "workload-value",
                               Tr::tr("“%1” is not a duration such as 15m.").arg(value.display()));
            return;
        case Type::Quantity:
            return checkQuantity(path, value);
        case Type::Texts:
        case Type::List:
            return checkList(path, value, key);
        case Type::Map:
        case Type::TextMap:
        case Type::Amounts:
            return checkMembers(path, value, key);
        case Type::Any:
            return;
        }
    }

    void checkList(const Path &path, const Value &value, const WorkloadKey &key)
    {
        if (!value.isList())
            refuse(path, Value(List()).typeName());
        for (int index = 0; index < std::ssize(value.list()); ++index) {
            if (key.type == Type::Texts)
                checkText(path / index, value.item(index));
            else if (!key.section.isEmpty())
                checkMembers(path / index, value.item(index), key);
        }
    }

    void checkMembers(const Path &path, const Value &value, const WorkloadKey &key)
    {
        if (!value.isMap())
            refuse(path, Value(Map()).typeName());
        else if (!key.section.isEmpty())
            checkMap(path, key.section);
        for (const auto &[name, member] : value.map()) {
            if (key.type == Type::TextMap)
                checkText(path / name, member);
            else if (key.type == Type::Amounts)
                checkNumber(path / name, member, key.type);
        }
    }

    void checkText(const Path &path, const Value &value)
    {
        const QString typed =
            value.isBool() || value.isNumber() ? m_document.yaml->textOf(value.origin().span) : QString();
        // Unlike Helm, the SDK reads y and n as letters.
        if (value.isString() || (value.isBool() && typed.size() == 1))
            return;
        Finding &finding = refuse(path, Value("").typeName());
        // The title leaves the value out, since it may be a secret.
        if (!typed.isEmpty() && !typed.startsWith(u'*'))
            finding.fix = Fix{.title = Tr::tr("Put it in quotes"), .edits = {Edit::set(path, typed)}};
    }

    void checkChoice(const Path &path, const Value &value, const QStringList &choices)
    {
        if (choices.contains(value.string()))
            return;
        Finding &finding =
            m_document.add(path, m_severity, "workload-value",
                           Tr::tr("“%1” is not allowed. Use one of: %2.").arg(value.display(), choices.join(", ")));
        if (const QString near = nearestSpelling(value.display(), choices); !near.isEmpty())
            fixWithValue(finding, near, !isSlipFor(value.display(), near));
    }

    void checkFlag(const Path &path, const Value &value)
    {
        if (value.isBool())
            return;
        Finding &finding = refuse(path, Tr::tr("true or false"));
        if (value == "true" || value == "false")
            fixWithValue(finding, value == "true");
    }

    void checkNumber(const Path &path, const Value &value, Type type)
    {
        const auto isRight = [type](double number) {
            return type == Type::Number || (number >= 0 && (type != Type::Count || std::trunc(number) == number));
        };
        if (value.isNumber() && isRight(value.number()))
            return;
        Finding &finding =
            m_document.add(path, m_severity, "workload-value",
                           (type == Type::Count ? Tr::tr("%1 must be a whole number from 0 up, without quotes.")
                                                : Tr::tr("%1 must be a number from 0 up, without quotes."))
                               .arg(path.last().key()));
        bool isNumber = false;
        if (const double meant = value.string().toDouble(&isNumber); isNumber && std::isfinite(meant) && isRight(meant))
            fixWithValue(finding, meant);
    }

    void checkQuantity(const Path &path, const Value &value)
    {
        const Result<Quantity> amount = Quantity::from(value);
        if (amount && amount->milli() >= 0)
            return;
        Finding &finding =
            m_document.add(path, m_severity, "workload-value",
                           amount ? Tr::tr("%1 is negative.").arg(value.display()) : amount.error().sentence());
        if (const QString meant = amount ? QString() : Quantity::repaired(value.display()); !meant.isEmpty())
            fixWithValue(finding, meant);
    }

    Finding &refuse(const Path &path, const QString &wanted)
    {
        return m_document.add(
            path, m_severity, "workload-value",
            Tr::tr("%1 must be %2, and is %3.").arg(path.text(), wanted, m_spec.root.at(path).typeName()));
    }

    WorkloadDocument &m_document;
    const WorkloadSpec &m_spec;
    Severity m_severity = Severity::Error;
};

} // namespace

void checkWorkloadKeys(WorkloadDocument &document)
{
    WorkloadKeyChecker(document).check();
}

} // namespace pw
