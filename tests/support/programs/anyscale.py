"""Stands in for the anyscale program, with the prompts, texts and exit statuses that its source has."""

import os
import sys
from pathlib import Path

import yaml

state = Path(sys.argv[1]) / "anyscale-clouds.yaml"
words = sys.argv[2:]
clouds = yaml.safe_load(state.read_text()) if state.exists() else {}
is_on_azure = os.environ.get("ANYSCALE_HOST") == "https://console.azure.anyscale.com"


def option(*names):
    return next((words[words.index(name) + 1] for name in names if name in words), None)


def end(message, status=0):
    print(f"(anyscale +0.4s) {message}", file=sys.stderr)
    sys.exit(status)


def add_resource(cloud):
    if is_on_azure:
        end("This command is disabled on Azure.", 1)
    resource = yaml.safe_load(Path(option("-f")).read_text())
    known = {"name", "provider", "compute_stack", "region", "object_storage", "file_storage", "kubernetes_config",
             "gcp_config", "azure_config"}
    if set(resource) - known or resource["provider"] not in ("AWS", "GCP", "AZURE", "GENERIC"):
        end("Failed to parse cloud resource: unexpected keyword argument")
    if (state.parent / "anyscale-refuses").exists():
        end("Failed to add cloud resource: the quota is used up")
    number = sum(map(len, clouds.values())) + 1
    clouds.setdefault(cloud, []).append({"cloud_resource_id": f"cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6p{number}", **resource})
    state.write_text(yaml.safe_dump(clouds, sort_keys=False))
    end(f"Successfully created cloud resource {resource['name']} in cloud {cloud}!")


def require_cloud(name):
    if not ("/resourcegroups/" in name and name == name.lower() if is_on_azure else name in clouds):
        end("No such cloud", 1)


def verify():
    require_cloud(option("-n"))
    config = Path(os.environ["KUBECONFIG"].split(":")[-1])
    contexts = sorted(each["name"] for each in yaml.safe_load(config.read_text())["contexts"])
    context = contexts[int(input().strip() or 1) - 1] if len(contexts) > 1 else contexts[0]
    namespace = input().strip() or "anyscale-operator"
    (state.parent / "verified").write_text(f"{context} {namespace} {config.stat().st_mode & 0o777:o}")
    end("Operator Pod Installed: " + ("FAILED" if (state.parent / "anyscale-refuses").exists() else "PASSED"))


if words[:2] == ["cloud", "get"]:
    name = option("--name")
    if name not in clouds:
        end("Cloud not found.")
    print(yaml.safe_dump({"name": name, "id": "cld_standin", "resources": clouds[name]}, sort_keys=False))
elif words[:2] == ["cloud", "register"]:
    if option("--name") in clouds:
        end("A cloud with this name exists.", 1)
    add_resource(option("--name"))
elif words[:3] == ["cloud", "resource", "create"]:
    if "--skip-verification" not in words:
        end("Cloud resource verification failed.")
    require_cloud(option("--cloud"))
    add_resource(option("--cloud"))
elif words[:2] == ["cloud", "verify"]:
    verify()
elif words[:2] == ["job", "submit"] and "compute_config" in Path(option("-f")).read_text():
    require_cloud(option("--cloud"))
    print("Submitted with the ID prodjob_standin1.")
else:
    sys.exit(2)
