#include "chart/values/Redactor.h"

#include "base/Spelling.h"
#include "base/Tree.h"
#include "chart/values/ChartSecrets.h"
#include "chart/values/Credentials.h"
#include "chart/values/KeyCatalogue.h"
#include "yaml/Carrier.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {
namespace {

const QStringList &secretKeyNames()
{
    static const QStringList names = [] {
        QStringList found{"bearer-token", ".dockerconfigjson"};
        for (const KeyInfo &key : KeyCatalogue::of(Layout::Nested).keys()) {
            if (key.isSecret)
                found << key.path.last().key();
        }
        return found;
    }();
    return names;
}

bool isSecretName(const QString &key)
{
    const QStringList &names = secretKeyNames();
    if (std::ranges::any_of(names, [&](const QString &name) { return key.endsWith(name, Qt::CaseInsensitive); }))
        return true;
    const bool startsAlike = std::ranges::any_of(
        names, [&](const QString &name) { return key.startsWith(name.left(2), Qt::CaseInsensitive); });
    return startsAlike && key.size() >= Redactor::shortestSearched && !nearestSpelling(key, names).isEmpty();
}

bool isSecretValue(const Path &path, const Value &value)
{
    if (value.isCollection() || value.isBool() || !value.isSet())
        return false;
    return value.string().startsWith(u"aph0_") || Redactor::isSecretPath(path);
}

/// For text that cannot be parsed, and for comments: what follows a secret's name on its line.
void addRangesByLine(const QByteArray &utf8, std::vector<std::pair<int, int>> &ranges)
{
    static const QRegularExpression secretLine = [] {
        QStringList names;
        for (const QString &name : secretKeyNames())
            names << QRegularExpression::escape(name);
        return QRegularExpression(R"((?:)" + names.join(u'|') + R"()["']?[ \t]*[:=][ \t]*(?:[&!]\S+[ \t]+)?["']?)"
                                      + R"((?![*|>&~]|null\b)([^\s"',}#]+)|\b(aph0_[\w.-]+))",
                                  QRegularExpression::CaseInsensitiveOption);
    }();
    // Latin-1 keeps one character to a byte.
    for (const QRegularExpressionMatch &match : secretLine.globalMatch(QString::fromLatin1(utf8))) {
        const int group = match.lastCapturedIndex();
        ranges.emplace_back(match.capturedStart(group), match.capturedEnd(group));
    }
}

bool isQuotedScalar(const SyntaxNode &node)
{
    return node.style == SyntaxNode::Style::SingleQuoted || node.style == SyntaxNode::Style::DoubleQuoted;
}

std::pair<int, int> contentRange(const SyntaxNode &node)
{
    const int quote = isQuotedScalar(node) ? 1 : 0;
    return {node.contentBegin + quote, node.end - quote};
}

void addRangesByValue(const YamlFile &file, std::vector<std::pair<int, int>> &ranges)
{
    QSet<QString> secrets;
    const auto collect = [&](const Path &at, const Value &root) {
        walk(root, [&](const Path &path, const Value &value) {
            if (isSecretValue(at.isEmpty() ? path : at + path, value))
                secrets.insert(value.display());
            return true;
        });
    };
    for (const Value &document : file.documents)
        collect({}, document);
    for (const DuplicateKey &duplicate : file.duplicateKeys)
        collect(duplicate.path, duplicate.earlier);
    // By content, so that the anchor behind an alias is found too.
    for (const SyntaxNode &node : file.syntax.nodes) {
        if (node.kind != SyntaxNode::Kind::Scalar || !secrets.contains(node.text))
            continue;
        if (node.text.size() >= Redactor::shortestSearched || isQuotedScalar(node) || node.hasAnchor)
            ranges.push_back(contentRange(node));
    }
}

/// Whether the scalar at `path` is the value of a variable that holds a credential. `root` lies at `at`.
bool isVariablesSecret(const Value &root, const Path &path, const Value &scalar, const Path &at = {})
{
    if ((path.isEmpty() && at.isEmpty()) || !(scalar.isString() || scalar.isNumber()))
        return false;
    const QString &key = (path.isEmpty() ? at : path).last().key();
    if (key == u"value")
        return !path.isEmpty() && isSecretVariable(root.at(path.parent()));
    return looksLikeVariableName(key) && isSecretVariable(key, scalar.display());
}

void addRangesOfVariables(const Syntax &syntax, std::vector<std::pair<int, int>> &ranges)
{
    for (const SyntaxNode &map : syntax.nodes) {
        if (map.kind != SyntaxNode::Kind::Mapping)
            continue;
        QString name;
        for (size_t at = 0; at + 1 < map.children.size(); at += 2) {
            if (syntax[map.children[at]].text == u"name")
                name = syntax.resolved(map.children[at + 1]).text;
        }
        for (size_t at = 0; at + 1 < map.children.size(); at += 2) {
            const QString &key = syntax[map.children[at]].text;
            const SyntaxNode &value = syntax.resolved(map.children[at + 1]);
            if (key == u"value" ? isSecretVariable(name, value.text)
                                : looksLikeVariableName(key) && isSecretVariable(key, value.text))
                ranges.push_back(contentRange(value));
        }
    }
}

std::vector<std::pair<int, int>> joinedRanges(std::vector<std::pair<int, int>> found)
{
    std::ranges::sort(found);
    std::vector<std::pair<int, int>> ranges;
    for (const auto &[begin, end] : found) {
        if (!ranges.empty() && begin <= ranges.back().second)
            ranges.back().second = std::max(ranges.back().second, end);
        else
            ranges.emplace_back(begin, end);
    }
    return ranges;
}

enum class Variables { Ignored, Included };

/// The secrets that are whole scalars.
std::vector<std::pair<int, int>> secretScalars(const QByteArray &utf8, Variables variables)
{
    std::vector<std::pair<int, int>> found;
    addRangesByLine(utf8, found);
    const auto search = [&](const YamlFilePtr &file) {
        addRangesByValue(*file, found);
        if (variables == Variables::Included)
            addRangesOfVariables(file->syntax, found);
        return file;
    };
    const Result<YamlFilePtr> manifests = parseYaml(utf8, {}, YamlFile::Dialect::Manifests).map(search);
    // To a manifest, Argo CD's `values` is one text.
    const std::optional<Carrier> carrier =
        manifests ? Carrier::among((*manifests)->documents).value_or(std::nullopt) : std::nullopt;
    if (const Result<YamlFilePtr> values = carrier && carrier->isText ? parseYaml(utf8, {}) : nullptr;
        values && *values)
        search(*values);
    return joinedRanges(found);
}

} // namespace

std::vector<std::pair<int, int>> chartSecretRanges(const QByteArray &utf8)
{
    return secretScalars(utf8, Variables::Ignored);
}

Redactor::Redactor(const Values &values) : m_hides(true)
{
    learn(values.user);
    for (const ValuesSource &layer : values.layers) {
        if (layer.yaml && layer.yaml->value.identity() != values.user.identity())
            learn(layer.yaml->value);
    }
}

void Redactor::learn(const Value &values)
{
    QStringList found;
    walk(values, [&](const Path &path, const Value &value) {
        const QString &text = value.string();
        if (text.size() < shortestSearched)
            return true;
        // A chart puts secrets into its Secret objects as base64.
        if (isSecretValue(path, value) || (isVariablesSecret(values, path, value) && isWorthSearching(text)))
            found << text.trimmed() << QString::fromLatin1(text.toUtf8().toBase64());
        for (const CredentialPlace &place : credentialsIn(text)) {
            if (const QString credential = text.mid(place.begin, place.end - place.begin); isWorthSearching(credential))
                found << credential;
        }
        return true;
    });
    learn(found);
}

void Redactor::learn(const QStringList &secrets)
{
    m_hides = true;
    m_secrets << secrets;
    m_secrets.removeAll(QString());
    m_secrets.removeDuplicates();
    std::ranges::sort(m_secrets, std::greater(), &QString::size);
}

Redactor Redactor::revealing()
{
    return {};
}

Redactor Redactor::of(const QStringList &secrets)
{
    Redactor redactor;
    redactor.learn(secrets);
    return redactor;
}

Redactor Redactor::of(const Value &values)
{
    Redactor redactor;
    redactor.learn(values);
    return redactor;
}

Redactor Redactor::with(const Redactor &other) const
{
    return m_hides ? of(m_secrets + other.m_secrets) : *this;
}

bool Redactor::isSecretPath(const Path &path)
{
    const int size = path.size();
    const bool isPullSecretData = size >= 4 && path[size - 2].key() == u"data" && path[size - 3].isIndex()
                                  && path[size - 4].key() == u"imagePullSecrets";
    return isPullSecretData || (size > 0 && isSecretName(path.last().key()));
}

std::vector<std::pair<int, int>> Redactor::secretRanges(const QByteArray &utf8)
{
    std::vector<std::pair<int, int>> found = secretScalars(utf8, Variables::Included);
    for (const CredentialPlace &place : credentialsIn(QString::fromLatin1(utf8)))
        found.emplace_back(place.begin, place.end);
    return joinedRanges(found);
}

Value Redactor::masked(const Value &value, const Path &at) const
{
    if (!m_hides)
        return value;
    return mapScalars(value, [&](const Path &path, const Value &scalar) {
        if (isSecretValue(at.isEmpty() ? path : at + path, scalar) || isVariablesSecret(value, path, scalar, at))
            return Value(mask.toString(), scalar.origin());
        const QString text = masked(scalar.string());
        return text == scalar.string() ? scalar : Value(text, scalar.origin());
    });
}

QString Redactor::masked(QString text) const
{
    if (!m_hides)
        return text;
    const std::vector<CredentialPlace> places = credentialsIn(text);
    for (auto place = places.rbegin(); place != places.rend(); ++place)
        text.replace(place->begin, place->end - place->begin,
                     place->isBareScalar ? u'"' + mask.toString() + u'"' : mask.toString());
    for (const QString &secret : m_secrets)
        text.replace(secret, mask.toString());
    return text;
}

bool Redactor::findsSecretIn(const SetFlag &flag) const
{
    const Value set = Values::read({{}, {flag}, {}}).user;
    return masked(set) != set || masked(flag.text) != flag.text;
}

QByteArray Redactor::maskedYaml(const QByteArray &utf8) const
{
    if (!m_hides)
        return utf8;
    QByteArray text = utf8;
    const std::vector<std::pair<int, int>> ranges = secretScalars(utf8, Variables::Included);
    for (auto range = ranges.rbegin(); range != ranges.rend(); ++range) {
        // Unquoted, the stars would be an alias.
        const bool quoted = range->first > 0 && QByteArrayView("\"'").contains(text[range->first - 1]);
        text.replace(range->first, range->second - range->first, quoted ? mask.toUtf8() : '"' + mask.toUtf8() + '"');
    }
    static const QRegularExpression bareMask(R"((?:[:,-] +|\[)\K\*{8}(?=[ \r]*(?:$|[,}\]]| #)))",
                                             QRegularExpression::MultilineOption);
    return masked(QString::fromUtf8(text)).replace(bareMask, u'"' + mask.toString() + u'"').toUtf8();
}

} // namespace pw
