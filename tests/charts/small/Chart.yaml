apiVersion: v2
name: small-operator
description: A stand-in with the operator chart's keys and two ConfigMaps, and none of its rules.
version: 2.0.0
