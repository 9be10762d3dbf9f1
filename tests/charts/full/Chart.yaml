apiVersion: v2
name: full-operator
description: A stand-in with every kind of object that makes the operator chart hard to deploy.
version: 2.0.0
