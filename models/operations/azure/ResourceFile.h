#pragma once

#include "checks/Finding.h"
#include "cloud/CloudResource.h"

namespace pw {

/// A file with one cloud resource: the ARM parameters of the template, what `az resource show` prints, or outside
/// Azure's control plane the file that `anyscale cloud register` takes.
struct ResourceFile {
    QString name;
    DecodedText text;
    /// The resource's map, whose values know their places in the file.
    Value spec;
    /// Faults of the file rather than of a field, such as a parameter that the template does not have.
    Findings faults;

    /// Fails with the place of a syntax error, or if the file is something else.
    [[nodiscard]] static Result<ResourceFile> parse(const DecodedText &text, const QString &name);
    [[nodiscard]] static Result<ResourceFile> read(const QString &path);

    /// The file's faults and its fields', in line order.
    [[nodiscard]] Findings check() const;
    /// The resource with the fixes of check() applied.
    [[nodiscard]] CloudResource fixed() const;
    /// The file with this resource's values. Comments, layout and encoding stay.
    [[nodiscard]] Result<DecodedText> with(const CloudResource &resource) const;
};

/// Writes the kind of file that the resource's control plane takes. One that is there keeps its comments and encoding.
[[nodiscard]] Result<void> saveResourceFile(const QString &path, const CloudResource &resource);

} // namespace pw
