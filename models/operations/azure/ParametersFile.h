#pragma once

#include "checks/Finding.h"
#include "cloud/CloudResource.h"

namespace pw {

/// An ARM parameters file for the cloud resource template. What `az resource show` prints for one is read too.
struct ParametersFile {
    QString name;
    DecodedText text;
    /// The resource's map, whose values know their places in the file.
    Value spec;
    /// Faults of the file rather than of a field, such as a parameter that the template does not have.
    Findings faults;

    /// Fails with the place of a syntax error, or if the file is something else.
    [[nodiscard]] static Result<ParametersFile> parse(const DecodedText &text, const QString &name);
    [[nodiscard]] static Result<ParametersFile> read(const QString &path);

    /// The file's faults and its fields', in line order.
    [[nodiscard]] Findings check() const;
    /// The resource with the fixes of check() applied.
    [[nodiscard]] CloudResource fixed() const;
    /// The file with this resource's values. Comments, layout and encoding stay.
    [[nodiscard]] Result<DecodedText> with(const CloudResource &resource) const;
};

/// Writes the resource's parameters. A parameters file that is there already keeps its comments and encoding.
[[nodiscard]] Result<void> saveParameters(const QString &path, const CloudResource &resource);

} // namespace pw
