#pragma once

#include "cloud/CloudResource.h"

namespace pw {

/// Which program reaches a bucket's CORS rules.
enum class BucketKind {
    /// ARM does.
    Azure,
    /// S3 and what is compatible with it.
    S3,
    Google,
    Other,
};

BucketKind bucketKindOf(const CloudResource &resource);
/// The name of an Azure bucket's storage account; empty if neither the bucket nor the endpoint has it.
QString storageAccountOf(const CloudResource &resource);

/// The rules with one for the console at `origin`, unless they serve it already. It goes first, because the first
/// rule that matches a request decides.
List withConsoleRule(BucketKind kind, const List &rules, const QString &origin);

/// The rules as `aws s3api put-bucket-cors`, `gcloud storage buckets update` or ARM reads them.
Value corsDocument(BucketKind kind, const List &rules);

} // namespace pw
