#include "support/StandInPrograms.h"

namespace pw::test {

StandInPrograms::StandInPrograms() : m_path(qgetenv("PATH"))
{
    replace("az", R"sh([ "$1 $2" = "account get-access-token" ] || exit 2
echo "{\"accessToken\": \"stand-in-az-$$\", \"expires_on\": $(($(date +%s) + 3600)), \"tokenType\": \"Bearer\"}")sh");
    replace("aws", R"sh(for last; do :; done
case $2 in
get-bucket-cors) cat "$here/aws-cors.json" 2>/dev/null || { echo "An error occurred (NoSuchCORSConfiguration)" >&2; exit 254; } ;;
put-bucket-cors) cp "${last#file://}" "$here/aws-cors.json" ;;
*) exit 2 ;;
esac)sh");
    replace("gcloud", R"sh(case $3 in
describe) echo "{\"name\": \"bucket\", \"cors_config\": $(cat "$here/gcloud-cors.json" 2>/dev/null || echo null)}" ;;
update) cp "${5#--cors-file=}" "$here/gcloud-cors.json" ;;
*) exit 2 ;;
esac)sh");
    replace("anyscale",
            R"sh([ "$ANYSCALE_HOST" = https://console.azure.anyscale.com ] || { echo "Not signed in" >&2; exit 1; }
case $* in
*" /subscriptions/"*"/resourcegroups/"*"/providers/anyscale.platform/clouds/"*) ;;
*) echo "No such cloud" >&2; exit 1 ;;
esac
case "$1 $2" in
"cloud verify") echo "Overall: PASSED" ;;
"job submit") grep -q compute_config "$4" && echo "Submitted with the ID prodjob_standin1." ;;
*) exit 2 ;;
esac)sh");
    qputenv("PATH", folder.path("bin").toLocal8Bit() + ':' + m_path);
}

StandInPrograms::~StandInPrograms()
{
    qputenv("PATH", m_path);
}

void StandInPrograms::replace(const QString &program, const QByteArray &script) const
{
    const QByteArray head = "here='" + folder.path().toLocal8Bit() + "'\necho $ANYSCALE_HOST " + program.toUtf8()
                            + " \"$@\" >>\"$here/calls\"\n";
    folder.writeScript("bin/" + program, head + script);
}

void StandInPrograms::hideAll() const
{
    qputenv("PATH", folder.path("empty").toLocal8Bit());
}

} // namespace pw::test
