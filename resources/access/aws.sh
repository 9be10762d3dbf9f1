#!/usr/bin/env bash
# Makes the bucket and the IAM role of an Anyscale operator on EKS. It is safe to run again, and deletes nothing.
set -euo pipefail

export AWS_DEFAULT_REGION="{{region}}" AWS_REGION="{{region}}" AWS_PAGER=
export AWS_PROFILE="{{profile}}" # if profile
bucket="{{bucket}}"
role="{{identity}}"
origin="{{origin}}"
subject="{{subject}}"
issuer="{{issuer}}" # if issuer
issuer=$(aws eks describe-cluster --name "{{cluster}}" --query cluster.identity.oidc.issuer --output text) # unless issuer

# Prints what a command reads, or nothing if it fails with the named error. Any other failure ends the script.
read_unless() {
  local absence=$1 said
  shift
  if said=$("$@" --output json 2>&1); then
    echo "$said"
  elif [[ $said != *"$absence"* ]]; then
    echo "$said" >&2
    return 1
  fi
}

caller=$(aws sts get-caller-identity --query Arn --output text)
IFS=: read -r _ partition _ _ account _ <<<"$caller"
host=${issuer#https://}
provider="arn:$partition:iam::$account:oidc-provider/$host"

found=$(read_unless NoSuchEntity aws iam get-open-id-connect-provider --open-id-connect-provider-arn "$provider")
[[ -n $found ]] || aws iam create-open-id-connect-provider --url "$issuer" --client-id-list sts.amazonaws.com >&2

found=$(read_unless NoSuchBucket aws s3api get-bucket-location --bucket "$bucket" --expected-bucket-owner "$account")
if [[ -z $found && $AWS_REGION == us-east-1 ]]; then
  aws s3api create-bucket --bucket "$bucket" >&2
elif [[ -z $found ]]; then
  aws s3api create-bucket --bucket "$bucket" --create-bucket-configuration "LocationConstraint=$AWS_REGION" >&2
fi
aws s3api put-public-access-block --bucket "$bucket" --public-access-block-configuration \
  BlockPublicAcls=true,IgnorePublicAcls=true,BlockPublicPolicy=true,RestrictPublicBuckets=true
aws s3api put-bucket-versioning --bucket "$bucket" --versioning-configuration Status=Enabled

# Writing CORS rules replaces them all, so those that are there go back with the new one.
rules=$(read_unless NoSuchCORSConfiguration aws s3api get-bucket-cors --bucket "$bucket" --query CORSRules)
if [[ $rules != *"\"$origin\""* ]]; then
  rule='{"AllowedOrigins": ["'$origin'"], "AllowedMethods": ["GET", "HEAD", "PUT", "POST", "DELETE"],
    "AllowedHeaders": ["*"], "ExposeHeaders": ["Accept-Ranges", "Content-Range", "Content-Length"], "MaxAgeSeconds": 3600}'
  rules=${rules:+,${rules#[}}
  aws s3api put-bucket-cors --bucket "$bucket" --cors-configuration "{\"CORSRules\": [$rule${rules:-]}}"
fi

statement='{"Effect": "Allow", "Principal": {"Federated": "'$provider'"}, "Action": "sts:AssumeRoleWithWebIdentity",
  "Condition": {"StringEquals": {"'$host':sub": "'$subject'", "'$host':aud": "sts.amazonaws.com"}}}'
trust=$(read_unless NoSuchEntity aws iam get-role --role-name "$role" --query Role.AssumeRolePolicyDocument)
if [[ -z $trust ]]; then
  aws iam create-role --role-name "$role" \
    --assume-role-policy-document "{\"Version\": \"2012-10-17\", \"Statement\": [$statement]}" >/dev/null
elif [[ $trust != *"\"$subject\""* || $trust != *"$provider"* ]]; then
  printf 'The role %s does not trust %s. Add this statement to its trust policy:\n%s\n' "$role" "$subject" "$statement" >&2
  exit 1
fi
aws iam put-role-policy --role-name "$role" --policy-name "bucket-$bucket" --policy-document '{
  "Version": "2012-10-17",
  "Statement": [
    {"Effect": "Allow", "Action": ["s3:ListBucket"], "Resource": "arn:'"$partition:s3:::$bucket"'"},
    {"Effect": "Allow", "Action": ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"],
     "Resource": "arn:'"$partition:s3:::$bucket"'/*"}]}'

identity=$(aws iam get-role --role-name "$role" --query Role.Arn --output text)
echo "bucket: s3://$bucket"
echo "identity: $identity"
