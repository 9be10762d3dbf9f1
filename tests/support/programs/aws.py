"""Stands in for aws where `./dev clouds` would use the real one: one account, with one EKS cluster called "lab"."""

import json
import sys
from pathlib import Path

folder = Path(sys.argv[1])
verb, words = sys.argv[3], sys.argv[4:]
ACCOUNT = "402718365194"


def option(name):
    text = words[words.index(name) + 1]
    return Path(text[7:]).read_text() if text.startswith("file://") else text


def keep(name, reply):
    (folder / f"aws-{name}.json").write_text(json.dumps(reply))


def show(name, error):
    file = folder / f"aws-{name}.json"
    if not file.exists() and error:
        print(f"\nAn error occurred ({error}) when calling the operation", file=sys.stderr)
        sys.exit(254)
    print(file.read_text() if file.exists() else "")


def keep_role(document):
    name = option("--role-name")
    keep("role", {"Role": {"Arn": f"arn:aws:iam::{ACCOUNT}:role/{name}", "AssumeRolePolicyDocument": json.loads(document)}})


verbs = {
    "get-caller-identity": lambda: print(json.dumps({"Account": ACCOUNT, "Arn": f"arn:aws:iam::{ACCOUNT}:user/admin"})),
    "describe-cluster": lambda: print(json.dumps({"cluster": {
        "arn": f"arn:aws:eks:eu-west-1:{ACCOUNT}:cluster/lab",
        "identity": {"oidc": {"issuer": "https://oidc.eks.eu-west-1.amazonaws.com/id/4F2A"}}}})),
    "get-open-id-connect-provider": lambda: show("provider", "NoSuchEntity"),
    "create-open-id-connect-provider": lambda: keep("provider", {"ClientIDList": [option("--client-id-list")]}),
    "get-bucket-location": lambda: show("bucket", "NoSuchBucket"),
    "create-bucket": lambda: keep("bucket", {"LocationConstraint": option("--region")}),
    "get-public-access-block": lambda: show("block", "NoSuchPublicAccessBlockConfiguration"),
    "put-public-access-block": lambda: keep("block", {
        "PublicAccessBlockConfiguration": json.loads(option("--public-access-block-configuration"))}),
    "get-bucket-versioning": lambda: show("versioning", None),
    "put-bucket-versioning": lambda: keep("versioning", {"Status": "Enabled"}),
    "get-bucket-cors": lambda: show("cors", "NoSuchCORSConfiguration"),
    "put-bucket-cors": lambda: keep("cors", json.loads(option("--cors-configuration"))),
    "get-role": lambda: show("role", "NoSuchEntity"),
    "create-role": lambda: keep_role(option("--assume-role-policy-document")),
    "update-assume-role-policy": lambda: keep_role(option("--policy-document")),
    "get-role-policy": lambda: show("policy", "NoSuchEntity"),
    "put-role-policy": lambda: keep("policy", {"PolicyDocument": json.loads(option("--policy-document"))}),
}
verbs.get(verb, lambda: sys.exit(252))()
