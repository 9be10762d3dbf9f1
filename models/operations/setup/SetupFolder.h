#pragma once

#include "operations/setup/Setup.h"
#include "project/Project.h"

namespace pw {

/// The folder that a set-up leaves: the project, and all that does the same steps by hand. It holds no secret.
struct SetupFolder {
    static inline const QString projectFile = "podwright.yaml";
    static inline const QString valuesFile = "values.yaml";
    static inline const QString secretsFile = "secrets.yaml";
    static inline const QString scriptFile = "setup.sh";
    static inline const QString gatewayFile = "gateway.yaml";
    static inline const QString probeFile = "address-probe.yaml";
    static inline const QString corsFile = "cors.json";

    QString path;
    /// The project file, and the name of the environment in it; empty for a project of its own.
    QString project;
    QString environment;
    Environment input;
    /// By name; the project file is not among them.
    QMap<QString, QString> files;

    /// Absolute.
    [[nodiscard]] static Result<QString> pathOf(const Setup &setup);
    [[nodiscard]] static Result<SetupFolder> of(const Setup &setup, const Environment &input);
    /// The files that are there already with other contents.
    [[nodiscard]] QStringList overwritten() const;
    [[nodiscard]] Result<void> write() const;
    /// What the project file is to hold. Whatever else a project that is there says stays.
    [[nodiscard]] Result<Project> projectToWrite() const;
};

/// The values that only deploying brings.
std::vector<Path> pendingValues(const Setup &setup);

/// A job.yaml on the values' smallest fitting instance type.
[[nodiscard]] Result<Value> firstJob(const Setup &setup, const Analysis &analysis);
/// A Bash script of the set-up's chores, to run beside the folder's other files.
[[nodiscard]] Result<QString> setupScript(const Setup &setup, const Environment &input);

} // namespace pw
