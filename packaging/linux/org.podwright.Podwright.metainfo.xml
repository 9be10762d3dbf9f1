<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.podwright.Podwright</id>
  <name>Podwright</name>
  <summary>Edit, check and deploy values for the Anyscale operator</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Podwright is for admins who run the Anyscale operator (Ray on Kubernetes). It shows what a change to the Helm
      values will do before anything is deployed. It is not a product of Anyscale.
    </p>
    <ul>
      <li>Edit values, instance types and patches in forms beside the YAML</li>
      <li>See the pods and ingresses that result, and the line that causes each change</li>
      <li>Find out which instance types fit which node pools</li>
      <li>Compare two sets of values by their effect, and deploy from a plan</li>
      <li>Set the operator up on AKS, EKS and GKE, with its bucket and identity</li>
      <li>Edit a Flux HelmRelease or an Argo CD Application in place, and read or export Terraform</li>
    </ul>
  </description>
  <launchable type="desktop-id">podwright.desktop</launchable>
  <provides>
    <binary>podwright</binary>
    <binary>podwright-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
