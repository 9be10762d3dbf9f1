# The storage and the managed identity of an Anyscale operator on the AKS cluster {{cluster}}.
# The cluster must have its OIDC issuer and workload identity turned on.
# Once in each tenant, Anyscale's app needs a service principal: az ad sp create --id {{appId}}
terraform {
  required_providers {
    azurerm = {
      source  = "hashicorp/azurerm"
      version = ">= 4.9"
    }
  }
}

provider "azurerm" {
  subscription_id = "{{owner}}" # if owner
# if owner
  features {}
}

variable "resource_group" {
  type    = string # if group
  default = "{{group}}" # if group
  type = string # unless group
}

data "azurerm_kubernetes_cluster" "anyscale" { # unless issuer
  name                = "{{cluster}}" # unless issuer
  resource_group_name = var.resource_group # unless issuer
} # unless issuer
# unless issuer
resource "azurerm_storage_account" "anyscale" {
  name                            = "{{bucket}}"
  resource_group_name             = var.resource_group
  location                        = "{{region}}"
  account_kind                    = "StorageV2"
  account_tier                    = "Standard"
  account_replication_type        = "LRS"
  is_hns_enabled                  = true
  https_traffic_only_enabled      = true
  min_tls_version                 = "TLS1_2"
  allow_nested_items_to_be_public = false

  blob_properties {
    cors_rule {
      allowed_origins    = ["{{origin}}"]
      allowed_methods    = ["GET", "HEAD", "PUT"]
      allowed_headers    = ["*"]
      exposed_headers    = ["Accept-Ranges", "Content-Range", "Content-Length"]
      max_age_in_seconds = 3600
    }
  }
}

resource "azurerm_storage_container" "anyscale" {
  name                  = "{{container}}"
  storage_account_id    = azurerm_storage_account.anyscale.id
  container_access_type = "private"
}

resource "azurerm_user_assigned_identity" "anyscale_operator" {
  name                = "{{identity}}"
  resource_group_name = var.resource_group
  location            = "{{region}}"
}

resource "azurerm_federated_identity_credential" "anyscale_operator" {
  name                = "anyscale-operator"
  resource_group_name = var.resource_group
  parent_id           = azurerm_user_assigned_identity.anyscale_operator.id
  issuer              = "{{issuer}}" # if issuer
  issuer              = data.azurerm_kubernetes_cluster.anyscale.oidc_issuer_url # unless issuer
  subject             = "{{subject}}"
  audience            = ["api://AzureADTokenExchange"]
}

resource "azurerm_role_assignment" "anyscale_operator" {
  scope                = azurerm_storage_account.anyscale.id
  role_definition_name = "Storage Blob Data Contributor"
  principal_id         = azurerm_user_assigned_identity.anyscale_operator.principal_id
  principal_type       = "ServicePrincipal"
}

output "bucket" {
  value = "abfss://${azurerm_storage_container.anyscale.name}@${azurerm_storage_account.anyscale.primary_dfs_host}"
}

# The cloud resource takes the principal ID, and the operator's values the client ID.
output "identity" {
  value = azurerm_user_assigned_identity.anyscale_operator.principal_id
}

output "client_id" {
  value = azurerm_user_assigned_identity.anyscale_operator.client_id
}
