global:
  controlPlaneURL: https://console.azure.anyscale.com
  auth:
    audience: api://086bc555-6989-4362-ba30-fded273e432b/.default
x-notes: Silenced by the project.
