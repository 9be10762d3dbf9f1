#pragma once

#include "operations/access/AccessSpec.h"
#include "operations/azure/Cors.h"
#include "remote/azure/ArmClient.h"

namespace pw {

/// One thing that the operator's access takes, as it was found.
struct AccessPart {
    using Maker = std::function<Result<void>(const Task &)>;

    /// Stable, for scripts.
    QString key;
    QString title;
    /// Absent if it is missing. `wanted` keeps all that is there, and equals it if nothing is to be done.
    Value present;
    Value wanted;
    /// Leads from the one to the other, once the parts before it are made.
    Maker make;
    /// What is wrong with something that exists, as a sentence.
    QString problem;

    [[nodiscard]] bool isReady() const { return present == wanted; }
};

/// How a cluster's bucket and identity stand. Making one changes nothing.
struct AccessSurvey {
    /// With all that was looked up or proposed.
    AccessSpec spec;
    /// In the order in which they are made.
    std::vector<AccessPart> parts;
    /// The fields that they give a cloud resource. Azure's IDs are empty until the identity exists.
    CloudResource resource;
    QStringList notes;

    /// The bucket's CORS rules, with the console's added. `write` replaces them all.
    void addCors(BucketKind kind, const List &rules,
                 const std::function<Result<void>(const List &, const Task &)> &write);
    /// For an identity that trusts these other service accounts; empty if it trusts none.
    [[nodiscard]] QString wrongTrust(const QStringList &trusted, const QString &needed) const;
};

[[nodiscard]] Result<AccessSurvey> surveyAws(const AccessSpec &spec, const Task &task);
[[nodiscard]] Result<AccessSurvey> surveyGoogle(const AccessSpec &spec, const Task &task);
[[nodiscard]] Result<AccessSurvey> surveyAzure(const AccessSpec &spec, const ArmClient &arm, const Task &task);

/// The user's aws or gcloud, which prints JSON. After a failure it asks nothing more, so that a survey reads straight
/// on.
class CloudProgram {
public:
    /// `options` end every command.
    CloudProgram(QString program, QStringList options) : m_program(std::move(program)), m_options(std::move(options)) {}

    /// Absent if it fails. That is an `error` unless what the program says has `absence` in it.
    Value read(const QStringList &arguments, const Task &task, const char *absence = nullptr);
    [[nodiscard]] Result<Value> run(const QStringList &arguments, const Task &task) const;
    [[nodiscard]] AccessPart::Maker maker(const QStringList &arguments) const;

    std::optional<Error> error;

private:
    QString m_program;
    QStringList m_options;
};

/// A new identity takes some seconds to be known everywhere. Until then, failures say something that matches `lag`.
AccessPart::Maker outlasting(const char *lag, const AccessPart::Maker &make);

} // namespace pw
