#pragma once

#include "project/Files.h"
#include "project/Project.h"

namespace pw {

/// podwright.yaml as it was read. docs/formats.md describes it. The values files are read only on request, so that
/// one environment's missing file does not stop work on another.
class ProjectFile {
public:
    /// Format 1 has no environments, and a project that needs none is still written in it.
    static constexpr int newestFormat = 2;
    /// Gives the text of a file, which need not come from the disk.
    using Reader = std::function<Result<DecodedText>(const QString &path)>;

    /// Whether the text is a project file rather than values.
    static bool isProjectText(const QByteArray &utf8);
    [[nodiscard]] static Result<ProjectFile> read(const QString &path, Reader reader = readText);

    /// Its sources have names, as they can be opened from the working directory, and no text.
    [[nodiscard]] const Project &settings() const { return m_settings; }
    [[nodiscard]] int format() const { return static_cast<int>(m_root["formatVersion"].number()); }
    /// The index of the environment. An empty name does only where there is just one.
    [[nodiscard]] Result<int> find(const QString &name) const;

    [[nodiscard]] Result<Project> load() const;
    [[nodiscard]] Result<Environment> loadEnvironment(const QString &name) const;
    /// For comparing with another project, or another state of this one: the namesake, or else the only one.
    [[nodiscard]] Result<Environment> loadCounterpart(const QString &name) const;

private:
    [[nodiscard]] Result<void> readSources(std::vector<ValuesSource> &sources) const;
    /// The settings with the text of the workload files. One that cannot be read is left out, and is a finding.
    [[nodiscard]] Project withWorkloadsRead() const;

    Value m_root;
    Reader m_reader;
    Project m_settings;
    /// Where each values file is first named.
    QHash<QString, Origin> m_places;
};

/// The keys that hold --set flags.
inline constexpr std::array<std::pair<const char *, SetFlag::Kind>, 4> projectFlagKeys{
    {{"set", SetFlag::Kind::Typed},
     {"setString", SetFlag::Kind::String},
     {"setJson", SetFlag::Kind::Json},
     {"setLiteral", SetFlag::Kind::Literal}}};

} // namespace pw
