# The bucket and the IAM role of an Anyscale operator on the EKS cluster {{cluster}}.
# The cluster's IAM OIDC provider must exist.
terraform {
  required_providers {
    aws = {
      source  = "hashicorp/aws"
      version = ">= 5.0"
    }
  }
}

provider "aws" {
  region = "{{region}}"
}

data "aws_eks_cluster" "anyscale" { # unless issuer
  name = "{{cluster}}" # unless issuer
} # unless issuer
# unless issuer
data "aws_iam_openid_connect_provider" "anyscale" {
  url = "{{issuer}}" # if issuer
  url = data.aws_eks_cluster.anyscale.identity[0].oidc[0].issuer # unless issuer
}

locals { # unless issuer
  issuer_host = trimprefix(data.aws_eks_cluster.anyscale.identity[0].oidc[0].issuer, "https://") # unless issuer
} # unless issuer
# unless issuer
resource "aws_s3_bucket" "anyscale" {
  bucket = "{{bucket}}"
}

resource "aws_s3_bucket_public_access_block" "anyscale" {
  bucket                  = aws_s3_bucket.anyscale.id
  block_public_acls       = true
  block_public_policy     = true
  ignore_public_acls      = true
  restrict_public_buckets = true
}

resource "aws_s3_bucket_versioning" "anyscale" {
  bucket = aws_s3_bucket.anyscale.id

  versioning_configuration {
    status = "Enabled"
  }
}

resource "aws_s3_bucket_cors_configuration" "anyscale" {
  bucket = aws_s3_bucket.anyscale.id

  cors_rule {
    allowed_origins = ["{{origin}}"]
    allowed_methods = ["GET", "HEAD", "PUT", "POST", "DELETE"]
    allowed_headers = ["*"]
    expose_headers  = ["Accept-Ranges", "Content-Range", "Content-Length"]
    max_age_seconds = 3600
  }
}

resource "aws_iam_role" "anyscale_operator" {
  name = "{{identity}}"
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Principal = { Federated = data.aws_iam_openid_connect_provider.anyscale.arn }
      Action    = "sts:AssumeRoleWithWebIdentity"
      Condition = {
        StringEquals = {
          "{{issuerHost}}:sub" = "{{subject}}" # if issuer
          "{{issuerHost}}:aud" = "sts.amazonaws.com" # if issuer
          "${local.issuer_host}:sub" = "{{subject}}" # unless issuer
          "${local.issuer_host}:aud" = "sts.amazonaws.com" # unless issuer
        }
      }
    }]
  })
}

resource "aws_iam_role_policy" "anyscale_bucket" {
  name = "bucket-{{bucket}}"
  role = aws_iam_role.anyscale_operator.id
  policy = jsonencode({
    Version = "2012-10-17"
    Statement = [
      { Effect = "Allow", Action = ["s3:ListBucket"], Resource = aws_s3_bucket.anyscale.arn },
      { Effect = "Allow", Action = ["s3:GetObject", "s3:PutObject", "s3:DeleteObject"], Resource = "${aws_s3_bucket.anyscale.arn}/*" },
    ]
  })
}

output "bucket" {
  value = "s3://${aws_s3_bucket.anyscale.bucket}"
}

output "identity" {
  value = aws_iam_role.anyscale_operator.arn
}
