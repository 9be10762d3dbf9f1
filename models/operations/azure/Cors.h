#pragma once

#include "cloud/CloudResource.h"

namespace pw {

/// Which program reaches a bucket's CORS rules.
enum class BucketKind {
    /// Anyscale sets the rules itself.
    Azure,
    /// S3 and what is compatible with it.
    S3,
    Google,
    Other,
};

BucketKind bucketKindOf(const CloudResource &resource);

/// The rules with one for Anyscale's console, unless they serve it already. It goes first, because the first
/// rule that matches a request decides.
List withConsoleRule(BucketKind kind, const List &rules);

/// The rules as `aws s3api put-bucket-cors` or `gcloud storage buckets update` reads them.
Value corsDocument(BucketKind kind, const List &rules);

} // namespace pw
