#!/usr/bin/env bash
# Makes the bucket and the service account of an Anyscale operator on GKE. It is safe to run again, and deletes nothing.
# The cluster {{cluster}} must have workload identity turned on.
set -euo pipefail

project="{{owner}}" # if owner
project=$(gcloud config get-value project) # unless owner
bucket="gs://{{bucket}}"
origin="{{origin}}"
name="{{identity}}"
identity="$name@${project:?}.iam.gserviceaccount.com"
member="serviceAccount:$project.svc.id.goog[{{namespace}}/{{serviceAccount}}]"
export CLOUDSDK_CORE_PROJECT=$project

# A new service account takes some seconds to be known everywhere.
patiently() {
  for _ in 1 2 3 4 5 6 7 8; do
    "$@" --condition=None >/dev/null && return
    sleep 5
  done
  return 1
}

closed=(--uniform-bucket-level-access --public-access-prevention)
if ! described=$(gcloud storage buckets describe "$bucket" --format=json 2>&1); then
  [[ $described == *404* ]] || { echo "$described" >&2 && exit 1; }
  gcloud storage buckets create "$bucket" --location="{{region}}" "${closed[@]}" >&2
fi
gcloud storage buckets update "$bucket" --versioning "${closed[@]}" >&2

# Writing CORS rules replaces them all, so it is done only where there are none.
rule='{"origin": ["'$origin'"], "method": ["GET", "HEAD", "PUT", "POST", "DELETE"], "responseHeader": ["*"], "maxAgeSeconds": 3600}'
if [[ $described != *cors_config* ]]; then
  file=$(mktemp)
  trap 'rm -f "$file"' EXIT
  echo "[$rule]" >"$file"
  gcloud storage buckets update "$bucket" --cors-file="$file" >&2
elif [[ $described != *"\"$origin\""* ]]; then
  printf 'The bucket has other CORS rules. Add this one to them:\n%s\n' "$rule" >&2
fi

accounts=$(gcloud iam service-accounts list --format='value(email)')
grep -qxF "$identity" <<<"$accounts" || gcloud iam service-accounts create "$name" --display-name='Anyscale operator' >&2
patiently gcloud iam service-accounts add-iam-policy-binding "$identity" \
  --role=roles/iam.workloadIdentityUser --member="$member"
patiently gcloud iam service-accounts add-iam-policy-binding "$identity" \
  --role=roles/iam.serviceAccountTokenCreator --member="serviceAccount:$identity"
patiently gcloud storage buckets add-iam-policy-binding "$bucket" \
  --role=roles/storage.admin --member="serviceAccount:$identity"

echo "bucket: $bucket"
echo "identity: $identity"
