#include "chart/values/Credentials.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {
namespace {

using Places = std::vector<CredentialPlace>;

/// "hfToken2" and "--hf-token" both give "_HF_TOKEN".
QString wordsOfName(const QString &name)
{
    static const QRegularExpression border("(?<=[a-z0-9])(?=[A-Z])|[^A-Za-z0-9]+");
    static const QRegularExpression suffix(R"((?:_?\d+|_B64|_BASE64|_JSON|_VALUE)$)");
    return (u'_' + name.split(border, Qt::SkipEmptyParts).join(u'_')).toUpper().remove(suffix);
}

/// A switch, or what stands for a secret that is kept elsewhere: a reference, a placeholder, a file or an address.
bool isNoCredential(const QString &value)
{
    static const QRegularExpression form(
        R"(\A(?:(?i:true|false|yes|no|on|off|none|null|enabled|disabled|required|optional|auto)|[01~]|)"
        R"(|\$[({].*|\$[A-Z_][A-Z0-9_]*|\{\{.*|<.*>|[A-Za-z][\w+.-]*://.*|arn:aws.*|projects/.*/secrets/.*)"
        R"(|(?:~|\.{1,2})?/(?:[a-z0-9_./-]*|[\w/-]*\.[\w./-]+))\z)");
    return form.match(value).hasMatch();
}

/// A long run of letters and digits, which no name made of words has.
bool looksGenerated(const QString &value)
{
    static const QRegularExpression run("[A-Za-z0-9+]{20,}");
    const QString found = run.match(value).captured();
    const auto isDigit = [](QChar each) { return each.isDigit(); };
    return std::ranges::any_of(found, isDigit) && !std::ranges::all_of(found, isDigit);
}

void addPlace(Places &places, const QRegularExpressionMatch &match, int group)
{
    places.push_back({match.capturedStart(group), match.capturedEnd(group)});
}

void addUrlLogins(const QString &text, Places &places)
{
    static const QRegularExpression login(R"((https?)?://([^\s/:@"'?#]*+)(?::([^\s/"]+))?@(?!sha256:))");
    for (const QRegularExpressionMatch &match : login.globalMatch(text)) {
        // https://TOKEN@host is how git and pip take one; abfss://container@account names no secret.
        if (match.hasCaptured(1) && looksGenerated(match.captured(2)))
            addPlace(places, match, 2);
        if (!isNoCredential(match.captured(3)))
            addPlace(places, match, 3);
    }
}

/// NAME=value in a command, --option=value, a URL's query and a connection string.
void addAssignments(const QString &text, Places &places)
{
    // After a dot or a slash, the name is the end of a values path or of a label's key.
    static const QRegularExpression assignment(
        R"re((?<![\w./-])([\w-]++)=(?=(?|"([^"\n]*+)"|'([^'\n]*+)'|([^\s&;,"'\\=][^\s&;,"'\\]{0,4096}+))))re");
    for (const QRegularExpressionMatch &match : assignment.globalMatch(text)) {
        if (isSecretVariable(match.captured(1), match.captured(2)))
            addPlace(places, match, 2);
    }
}

/// In a ConfigMap's text or in a message. Helm quotes JSON inside JSON, so quotes and line ends may be escaped.
void addWrittenVariables(const QString &text, Places &places)
{
    static const QRegularExpression variable(
        R"re(\bname\\*+["']?: *+\\*+["']?([\w.-]++)\\*+["']?(,?)(?:\s|\\++n)*+\\*+["']?value\\*+["']?: *+)re"
        R"re((?:(?|"((?:[^"\\\n]|\\.)*+)"|'((?:[^'\n]|'')*+)'|\\++"([^"\n]*?)\\++")|([^\s|>&*!"'\\][^\r\n]{0,4096}+)))re");
    static const QRegularExpression endInBlock(R"(\s+#|\\+n|\s*$)");
    static const QRegularExpression endInFlow(R"(\s*(?:[,}]|$))");
    for (QRegularExpressionMatch match = variable.match(text); match.hasMatch();) {
        const bool isBare = match.hasCaptured(4);
        const qsizetype begin = match.capturedStart(isBare ? 4 : 3);
        QString value = match.captured(isBare ? 4 : 3);
        if (isBare)
            value.truncate(value.indexOf(match.capturedLength(2) > 0 ? endInFlow : endInBlock));
        if (isSecretVariable(match.captured(1), value))
            places.push_back({begin, begin + value.size(), isBare});
        match = variable.match(text, begin + value.size(), QRegularExpression::NormalMatch,
                               QRegularExpression::DontCheckSubjectStringMatchOption);
    }
}

void addKnownForms(const QString &text, Places &places)
{
    // Hugging Face, GitHub, GitLab, OpenAI and Anthropic, Slack, Google, a JWT, a bearer token, a private key.
    static const QRegularExpression form(
        R"(\b(?:hf_[A-Za-z0-9]{30,}|gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,})"
        R"(|sk-(?:(?:proj|ant)-[\w-]{30,}|[A-Za-z0-9]{32,})|xox[abprs]-\d[\w-]{20,}|AIza[\w-]{35})"
        R"(|hooks\.slack\.com/services/\K[\w/]{20,}|eyJ[\w-]{10,}+\.eyJ[\w-]++\.[\w-]++|Bearer \K[\w.~+/=-]{20,}))"
        R"(|PRIVATE KEY-----(?:\s|\\n)*+\K[A-Za-z0-9+/=]++(?:(?:\s|\\n)++[A-Za-z0-9+/=]++)*+)");
    for (const QRegularExpressionMatch &match : form.globalMatch(text))
        addPlace(places, match, 0);
}

} // namespace

bool isSecretVariable(const QString &name, const QString &value)
{
    static const QRegularExpression hint("pass|pwd|token|secret|key|cred|auth|sig|pat|sas",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression namesSomethingElse("_(?:NAME|ID|FILE|PATH|DIR|REF|ARN|HASH|SHA|VERSION)$|_PUBLIC_|_"
                                                       "(?:BOS|EOS|PAD|UNK|SEP|CLS|MASK|STOP|MAX|PER)_TOKEN$"
                                                       "|_(?:PULL|TLS|EXISTING|CERT|CERTIFICATE)_SECRET$");
    static const QRegularExpression namesOne(
        "(?:PASSWORD|PASSWD|PASSPHRASE|TOKEN|SECRET|_PASS|._PWD|_PAT|_SAS|_SIG|_CREDENTIALS?|_AUTHORIZATION"
        "|(?:API|ACCESS|SECRET|PRIVATE|ACCOUNT|STORAGE|LICENSE|SIGNING|ENCRYPTION|MASTER|SUBSCRIPTION|APP|AUTH)_?KEY)"
        "$");
    static const QRegularExpression mayNameOne("_(?:KEY|TOKEN|SECRET|PASSWORD|AUTH|SIGNATURE|CREDS)(?:_|$)");
    if (!name.contains(hint) || isNoCredential(value))
        return false;
    const QString words = wordsOfName(name);
    if (words.contains(namesSomethingElse))
        return false;
    return words.contains(namesOne) || (words.contains(mayNameOne) && looksGenerated(value));
}

bool isSecretVariable(const Value &variable)
{
    const Value &value = variable["value"];
    return (value.isString() || value.isNumber()) && isSecretVariable(variable["name"].string(), value.display());
}

bool looksLikeVariableName(const QString &key)
{
    return !key.isEmpty()
           && std::ranges::all_of(key, [](QChar each) { return each.isUpper() || each.isDigit() || each == u'_'; });
}

bool isWorthSearching(const QString &credential)
{
    static const QRegularExpression common(R"(\A(?:.{0,7}|[A-Za-z][a-z_ .-]*|[A-Z_]+|\d+)\z)");
    return !common.match(credential).hasMatch();
}

std::vector<CredentialPlace> credentialsIn(const QString &text)
{
    constexpr int shortestKnownForm = 26;
    Places found;
    if (text.contains(u'@'))
        addUrlLogins(text, found);
    if (text.contains(u'='))
        addAssignments(text, found);
    if (text.contains(u"value"))
        addWrittenVariables(text, found);
    if (text.size() >= shortestKnownForm)
        addKnownForms(text, found);
    std::ranges::sort(found, {}, [](const CredentialPlace &each) { return std::pair(each.begin, !each.isBareScalar); });
    Places places;
    for (const CredentialPlace &each : found) {
        if (!places.empty() && each.begin < places.back().end)
            places.back().end = std::max(places.back().end, each.end);
        else
            places.push_back(each);
    }
    return places;
}

std::optional<QByteArray> secretBytesOf(const QString &base64)
{
    const QByteArray text = QString(base64).remove(u'\n').remove(u'\r').toUtf8();
    const auto decoded = QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
    return decoded && text.size() % 4 == 0 ? std::optional(*decoded) : std::nullopt;
}

} // namespace pw
