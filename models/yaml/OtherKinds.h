#pragma once

#include "base/Result.h"
#include "base/Value.h"

#include <optional>

// Files that are taken for values or pools by mistake. Each gives the failure "other-kind", with what to do instead.
namespace pw {

/// For text that is not YAML: Terraform's language, its binary plan, or a helmfile with templates.
std::optional<Error> otherKindOfText(const QByteArray &utf8, const SourcePtr &source);
/// For YAML or JSON: a helmfile, Terraform's JSON, a cloud resource file or a manifest.
std::optional<Error> otherKindOfValue(const Value &root, const SourcePtr &source);

/// Whether it is what `terraform show -json` prints of a plan or a state.
bool isTerraformJson(const Value &root);
/// Whether it is what `anyscale cloud register -f` takes.
bool isRegistrationFile(const Value &root);

} // namespace pw
