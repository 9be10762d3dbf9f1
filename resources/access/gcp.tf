# The bucket and the service account of an Anyscale operator on the GKE cluster {{cluster}}.
# The cluster must have workload identity turned on.
terraform {
  required_providers {
    google = {
      source  = "hashicorp/google"
      version = ">= 5.0"
    }
  }
}

variable "project" {
  type    = string # if owner
  default = "{{owner}}" # if owner
  type = string # unless owner
}

resource "google_storage_bucket" "anyscale" {
  project                     = var.project
  name                        = "{{bucket}}"
  location                    = "{{region}}"
  uniform_bucket_level_access = true
  public_access_prevention    = "enforced"

  versioning {
    enabled = true
  }

  cors {
    origin          = ["{{origin}}"]
    method          = ["GET", "HEAD", "PUT", "POST", "DELETE"]
    response_header = ["*"]
    max_age_seconds = 3600
  }
}

resource "google_service_account" "anyscale_operator" {
  project      = var.project
  account_id   = "{{identity}}"
  display_name = "Anyscale operator"
}

resource "google_service_account_iam_member" "anyscale_trust" {
  service_account_id = google_service_account.anyscale_operator.name
  role               = "roles/iam.workloadIdentityUser"
  member             = "serviceAccount:${var.project}.svc.id.goog[{{namespace}}/{{serviceAccount}}]"
}

resource "google_service_account_iam_member" "anyscale_signing" {
  service_account_id = google_service_account.anyscale_operator.name
  role               = "roles/iam.serviceAccountTokenCreator"
  member             = google_service_account.anyscale_operator.member
}

resource "google_storage_bucket_iam_member" "anyscale_operator" {
  bucket = google_storage_bucket.anyscale.name
  role   = "roles/storage.admin"
  member = google_service_account.anyscale_operator.member
}

output "bucket" {
  value = google_storage_bucket.anyscale.url
}

output "identity" {
  value = google_service_account.anyscale_operator.email
}
