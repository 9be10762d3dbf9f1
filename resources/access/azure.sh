#!/usr/bin/env bash
# Makes the storage and the managed identity of an Anyscale operator on AKS. It is safe to run again, and deletes nothing.
# Once in each tenant, Anyscale's app needs a service principal: az ad sp create --id {{appId}}
set -euo pipefail

az() { command az "$@" --subscription "{{owner}}"; } # if owner
cluster="{{cluster}}"
group="{{group}}" # if group
group=$(az resource list -n "$cluster" --resource-type Microsoft.ContainerService/managedClusters \ # unless group
  --query '[0].resourceGroup' -o tsv) # unless group
issuer="{{issuer}}" # if issuer
issuer=$(az resource show -g "${group:?}" -n "$cluster" --resource-type Microsoft.ContainerService/managedClusters \ # unless issuer
  --api-version 2024-09-01 --query properties.oidcIssuerProfile.issuerURL -o tsv) # unless issuer
region="{{region}}"
account="{{bucket}}"
container="{{container}}"
name="{{identity}}"
origin="{{origin}}"
subject="{{subject}}"
: "${group:?The cluster was not found.}" "${issuer:?Turn on the OIDC issuer and workload identity of the cluster.}"

scope=$(az storage account list --query "[?name=='$account'].id | [0]" -o tsv)
if [[ -z $scope ]]; then
  scope=$(az storage account create -g "$group" -n "$account" -l "$region" --kind StorageV2 --sku Standard_LRS \
    --hns true --https-only true --min-tls-version TLS1_2 --allow-blob-public-access false --query id -o tsv)
fi
service="$scope/blobServices/default"
found=$(az rest --url "$service/containers?api-version=2023-05-01" --query "value[?name=='$container'].name" -o tsv)
[[ -n $found ]] || az rest --method put --url "$service/containers/$container?api-version=2023-05-01" \
  --body '{"properties": {"publicAccess": "None"}}' -o none

# Writing CORS rules replaces them all, so those that are there go back with the new one.
rules=$(az rest --url "$service?api-version=2023-05-01" --query 'properties.cors.corsRules || null' -o json)
if [[ $rules != *"\"$origin\""* ]]; then
  rule='{"allowedOrigins": ["'$origin'"], "allowedMethods": ["GET", "HEAD", "PUT"], "allowedHeaders": ["*"],
    "exposedHeaders": ["Accept-Ranges", "Content-Range", "Content-Length"], "maxAgeInSeconds": 3600}'
  rules=${rules:+,${rules#[}}
  az rest --method put --url "$service?api-version=2023-05-01" -o none \
    --body "{\"properties\": {\"cors\": {\"corsRules\": [$rule${rules:-]}}}}"
fi

found=$(az identity list -g "$group" --query "[?name=='$name'].name" -o tsv)
[[ -n $found ]] || az identity create -g "$group" -n "$name" -l "$region" -o none
identity=$(az identity show -g "$group" -n "$name" --query principalId -o tsv)
client_id=$(az identity show -g "$group" -n "$name" --query clientId -o tsv)

found=$(az identity federated-credential list -g "$group" --identity-name "$name" \
  --query "[?issuer=='$issuer' && subject=='$subject'].name" -o tsv)
[[ -n $found ]] || az identity federated-credential create -g "$group" --identity-name "$name" -o none \
  -n "anyscale-operator-$(cksum <<<"$issuer $subject" | cut -d' ' -f1)" \
  --issuer "$issuer" --subject "$subject" --audiences api://AzureADTokenExchange

# Storage Blob Data Contributor. A new identity takes some seconds to be known everywhere.
role=ba92f5b4-2d11-453d-a403-e96b0029c9fe
roles="$scope/providers/Microsoft.Authorization/roleAssignments"
found=$(az rest --url "$roles?api-version=2022-04-01&\$filter=principalId%20eq%20'$identity'" -o tsv \
  --query "value[?ends_with(properties.roleDefinitionId, '$role')].name")
guid=$(printf '%04x%04x-%04x-4000-8000-%04x%04x%04x' $RANDOM $RANDOM $RANDOM $RANDOM $RANDOM $RANDOM)
body='{"properties": {"principalId": "'$identity'", "principalType": "ServicePrincipal",
  "roleDefinitionId": "'${scope%%/resourceGroups/*}/providers/Microsoft.Authorization/roleDefinitions/$role'"}}'
assign() { az rest --method put --url "$roles/$guid?api-version=2022-04-01" --body "$body" -o none; }
[[ -n $found ]] || assign || { sleep 15 && assign; }

echo "bucket: abfss://$container@$account.dfs.core.windows.net"
echo "identity: $identity"
echo "clientId: $client_id"
