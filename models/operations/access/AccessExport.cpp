#include "base/Hcl.h"
#include "base/Shell.h"
#include "base/Tr.h"
#include "cloud/IdentityForms.h"
#include "operations/access/Access.h"
#include "yaml/Resources.h"

namespace pw {
namespace {

/// Fills a file of resources/access. Each {{name}} stands between double quotes. A line that ends in "# if name" stays
/// only if that is known, and one that ends in "# unless name" only if it is not.
QString filledTemplate(const QString &text, const Map &known, QString (*escape)(const QString &))
{
    static const QRegularExpression condition(R"( *# (if|unless) (\w+)\z)");
    static const QRegularExpression gap(R"(\{\{(\w+)\}\})");
    QStringList lines;
    for (QString line : text.split(u'\n')) {
        if (const QRegularExpressionMatch match = condition.match(line);
            match.hasMatch() && known[match.captured(2)].isSet() != (match.captured(1) == u"if"))
            continue;
        line.remove(condition);
        QString filled;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : gap.globalMatch(line)) {
            filled += line.mid(done, match.capturedStart() - done) + escape(known[match.captured(1)].string());
            done = match.capturedEnd();
        }
        lines << filled + line.mid(done);
    }
    return lines.join(u'\n');
}

} // namespace

const QStringList &accessFormatNames()
{
    static const QStringList names{"terraform", "script"};
    return names;
}

QString accessFileName(AccessFormat format)
{
    return format == AccessFormat::Terraform ? "access.tf" : "access.sh";
}

Result<QString> exportAccess(const AccessSpec &spec, AccessFormat format)
{
    const AccessSpec named = spec.named();
    if (const Result<void> sound = named.validate(); !sound)
        return failure(sound.error());
    if (named.region.isEmpty())
        return failure("usage", Tr::tr("The region is not known."), Tr::tr("Give the one where the cluster runs."));
    if (isGuid(named.identity))
        return failure("usage", Tr::tr("An export needs the managed identity's name, not its principal ID."));
    Map known = named.toMap();
    known.setAll({{"identity", named.identity.section(u'@', 0, named.provider == Provider::Gcp ? 0 : -1)},
                  {"issuerHost", named.issuer.section("//", 1)},
                  {"subject", named.subject()},
                  {"appId", anyscaleAppId}});
    const bool isTerraform = format == AccessFormat::Terraform;
    const QString file = ":/access/" + valuesSpelling(named.provider) + (isTerraform ? ".tf" : ".sh");
    return filledTemplate(QString::fromUtf8(resourceBytes(file)), known, isTerraform ? hcl::escaped : shellEscaped);
}

} // namespace pw
