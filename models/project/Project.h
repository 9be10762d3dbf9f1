#pragma once

#include "project/Environment.h"

namespace pw {

/// What a project says for all of its environments, or for one of them.
/// An environment's files, flags and silences come after the shared ones; whatever else it states replaces.
struct ProjectSection {
    /// Empty for what is shared.
    QString name;
    /// Names of the project's sources.
    QStringList files;
    std::vector<SetFlag> flags;
    std::vector<Silence> silences;
    std::optional<ChartVersion> chart;
    std::optional<QString> region;
    std::optional<NodePools> pools;
    std::optional<Target> target;
    std::optional<CloudResources> cloudResources;
    std::optional<MeasuredPods> measuredPods;
    std::optional<Pricing> pricing;
    /// These two are never shared.
    QString cloudResource;
    bool isProtected = false;

    bool operator==(const ProjectSection &) const = default;
};

/// Environments over shared values files. Without named ones, what is shared is the only environment.
struct Project {
    static constexpr int mostEnvironments = 200;

    /// Each values file once, however many environments use it, and then the workload files.
    std::vector<ValuesSource> sources;
    ProjectSection shared;
    /// The first is the primary cloud resource.
    std::vector<ProjectSection> sections;
    /// Files and folders of jobs, services and compute configs, as the project file lists them.
    QStringList workloads;
    /// What was wrong in the project file when it was last read.
    std::shared_ptr<const Findings> findings;
    /// The names of the sources that `workloads` stands for.
    QStringList workloadFiles;

    static Project of(const Environment &only);

    [[nodiscard]] bool hasNamedEnvironments() const { return !sections.empty(); }
    /// At least 1.
    [[nodiscard]] int size() const { return std::max(static_cast<int>(sections.size()), 1); }
    [[nodiscard]] QStringList names() const;
    [[nodiscard]] Environment environment(int index) const;
    [[nodiscard]] Environments environments() const;
    /// Null if no section names it.
    [[nodiscard]] const ValuesSource *source(const QString &name) const;
    /// The names of the environments that use the file.
    [[nodiscard]] QStringList usersOf(const QString &file) const;

    /// The project in which this environment is as given, but for its name. The others see the new text of files that
    /// they use too, and are otherwise as they were: a shared setting that it drops becomes their own.
    [[nodiscard]] Project with(int index, const Environment &changed) const;
    void addWorkload(const ValuesSource &file);
    /// A listed folder that holds the file gives way to its other files.
    void removeWorkload(const QString &file);
    void renameSource(const QString &from, const QString &to);
    /// Lists `sources` anew, in the order of the sections, from these and the present ones.
    void takeSources(const std::vector<ValuesSource> &newer);
    /// What a project file holds of it.
    [[nodiscard]] bool hasSettingsOf(const Project &other) const;

    bool operator==(const Project &other) const { return sources == other.sources && hasSettingsOf(other); }
};

} // namespace pw
