#pragma once

#include "base/Value.h"

// How a credential is told from harmless text where no key of the chart says so. docs/formats.md states the rules.

namespace pw {

/// Whether an environment variable, a header or an option of this name and value holds a credential.
bool isSecretVariable(const QString &name, const QString &value);
/// The same for a map with `name` and `value`, as in a container's `env`.
bool isSecretVariable(const Value &variable);
/// HF_TOKEN, but not secretKey: as a map's key, only the first is taken for a variable's name.
bool looksLikeVariableName(const QString &key);

/// Whether other text that holds it is a copy of it. The password "postgres" is masked where it stands, but not in the
/// name of an image.
bool isWorthSearching(const QString &credential);

struct CredentialPlace {
    qsizetype begin = 0;
    qsizetype end = 0;
    /// Whether it is a whole YAML scalar without quotes.
    bool isBareScalar = false;
};

/// The credentials inside any text: in URLs, in assignments, in variables written as YAML or JSON, and tokens whose
/// form gives them away. In order, and without overlaps.
std::vector<CredentialPlace> credentialsIn(const QString &text);

/// Decodes a value of a Secret's data as the API server does: padded base64, with any line breaks. Nothing if it is
/// not.
std::optional<QByteArray> secretBytesOf(const QString &base64);

} // namespace pw
