formatVersion: 1
values: []
chartVersion: 1.8.0
target:
  kind: helm
