#include "support/StandInPrograms.h"

namespace pw::test {

StandInPrograms::StandInPrograms() : m_path(qgetenv("PATH"))
{
    replace("az", R"sh([ "$1 $2" = "account get-access-token" ] || exit 2
echo "{\"accessToken\": \"stand-in-az-$$\", \"expires_on\": $(($(date +%s) + 3600)), \"tokenType\": \"Bearer\"}")sh");
    for (const char *program : {"aws", "anyscale"})
        replace(program, "exec /usr/bin/python3 '" PODWRIGHT_SOURCE_DIR "/tests/support/programs/" + QByteArray(program)
                             + R"(.py' "$here" "$@")");
    replace("gcloud", R"sh(case $3 in
describe) echo "{\"name\": \"bucket\", \"cors_config\": $(cat "$here/gcloud-cors.json" 2>/dev/null || echo null)}" ;;
update) cp "${5#--cors-file=}" "$here/gcloud-cors.json" ;;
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
