#include "cli/CallScript.h"

#include "support/StandInGateway.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace pw::test {
namespace {

constexpr const char *scriptNamespace = "anyscale-operator";

QString jsonTypeOf(const Value &value)
{
    if (value.isCollection())
        return value.isMap() ? "object" : "array";
    if (value.isString() || value.isNumber())
        return value.isString() ? "string" : "number";
    return value.isBool() ? "boolean" : "null";
}

void collectFields(const Value &value, const QString &path, QMap<QString, QStringList> &types)
{
    // What lies in these is the user's, the chart's or Kubernetes', not part of the reply's form.
    static const QStringList payloads{"object",     "base",  "values", "instanceTypes", "value",
                                      "properties", "nodes", "labels", "settings"};
    if (!types[path].contains(jsonTypeOf(value)))
        types[path] << jsonTypeOf(value);
    if (value.isMap() && payloads.contains(path.section(u'.', -1)))
        return;
    for (const auto &[key, member] : value.map())
        collectFields(member, path + u'.' + key, types);
    for (const Value &item : value.list())
        collectFields(item, path + "[]", types);
}

Map fieldsOf(const Value &reply)
{
    QMap<QString, QStringList> types;
    if (!reply.isAbsent())
        collectFields(reply, "$", types);
    Map fields;
    for (auto [path, names] : types.asKeyValueRange()) {
        names.sort();
        fields.set(path, names.join(u' '));
    }
    return fields;
}

QStringList capturesIn(const QByteArray &text, const char *pattern)
{
    QStringList found;
    const QRegularExpression expression(pattern, QRegularExpression::MultilineOption);
    for (const QRegularExpressionMatch &match : expression.globalMatch(QString::fromUtf8(text)))
        found << match.captured(1);
    found.removeDuplicates();
    return found;
}

/// Gives the ingress that alb-address makes a hostname, as AWS's controller would.
std::jthread standInLoadBalancer(const LabCluster &cluster)
{
    return std::jthread([&cluster](const std::stop_token &stop) {
        while (!stop.stop_requested()) {
            cluster.kubectl({"patch", "ingress/podwright-address-probe", "-n", scriptNamespace, "--subresource=status",
                             "--type=merge", "-p",
                             R"({"status": {"loadBalancer": {"ingress": [{"hostname": "ray-1.elb.test"}]}}})"});
        }
    });
}

} // namespace

CallScript::CallScript(QString program, QString release) : m_program(std::move(program)), m_release(std::move(release))
{
    for (const QFileInfo &file : QDir(m_release + "/files").entryInfoList(QDir::Files))
        m_folder.write(file.fileName(), contentsOf(file.filePath()));
    m_placeholders = {{"$AZURE", {"--arm-endpoint", m_azure.url()}}, {"$CHART", {smallChart()}}};
}

Value CallScript::call(const QString &line)
{
    QStringList arguments;
    for (const QString &word : line.split(u' '))
        arguments << m_placeholders.value(word, {word});
    if (!arguments.contains("-o"))
        arguments += {"-o", "json"};
    const std::jthread balancer =
        line.startsWith("alb-address") && m_cluster != nullptr ? standInLoadBalancer(*m_cluster) : std::jthread();
    const Outcome outcome = runProgram(m_program, arguments, m_folder);
    const Value reply = outcome.json();
    return Map{
        {"call", line}, {"status", outcome.status}, {"code", reply["error"]["code"]}, {"fields", fieldsOf(reply)}};
}

List CallScript::run(const QString &file)
{
    List replies;
    for (const QString &line :
         QString::fromUtf8(contentsOf(m_release + u'/' + file)).split(u'\n', Qt::SkipEmptyParts)) {
        if (!line.startsWith("kubectl ")) {
            replies.push_back(call(line));
            continue;
        }
        QStringList arguments{"-n", scriptNamespace};
        for (const QString &word : line.split(u' ').mid(1))
            arguments << (word.endsWith(".yaml") ? m_folder.path(word) : word);
        if (const Outcome done = m_cluster->kubectl(arguments); done.status != 0)
            qWarning("%s: %s", qPrintable(line), done.err.constData());
    }
    return replies;
}

List CallScript::runIn(const LabCluster &cluster, const QString &file)
{
    const StandInGateway envoy(cluster);
    m_programs.replace("helm", "exec '" + toolPath("helm3/bin/helm").toUtf8() + "' \"$@\"");
    m_placeholders.insert("$CLUSTER", {"--kubeconfig", cluster.kubeconfig()});
    m_placeholders.insert("$ENVOY", {envoy.chart()});
    const QScopedValueRollback during(m_cluster, &cluster);
    return run(file);
}

Value CallScript::describe(const QString &command)
{
    Map description = call(command + " --no-such-flag").map();
    const QByteArray help = runProgram(m_program, command.split(u' ') << "--help", m_folder).out;
    // Only where an option's line names it: a flag that is gone may still occur in another's text.
    const QByteArray names = capturesIn(help, R"(^ {1,8}(-[\w-]+(?:, *-[\w-]+)*))").join(u' ').toUtf8();
    description.set("command", command);
    description.set("flags", Value::listOf(capturesIn(names, R"((-[\w-]+))")));
    return description;
}

QStringList CallScript::commands() const
{
    return capturesIn(runProgram(m_program, {"--help"}, m_folder).out, R"(^  ([a-z-]+(?: [a-z-]+)?)  )");
}

QStringList CallScript::ruleIds() const
{
    const Value reply = runProgram(m_program, {"rules", "-o", "json"}, m_folder).json();
    QStringList ids;
    for (const Value &rule : reply["rules"].list())
        ids << rule["id"].string();
    return ids;
}

} // namespace pw::test
