# As listed with --field-selector spec.nodeName=a.
kind: Pod
metadata:
  name: web-5d8f7-x2x4z
  namespace: web
  labels: {pod-template-hash: 5d8f7}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: web-5d8f7, controller: true}]
spec: {nodeName: a, containers: [{name: main, image: "app:1"}]}
---
kind: Pod
metadata:
  name: api-5d8f7-x2x4z
  namespace: api
  labels: {pod-template-hash: 5d8f7}
  ownerReferences: [{apiVersion: apps/v1, kind: ReplicaSet, name: api-5d8f7, controller: true}]
spec: {nodeName: a, containers: [{name: main, image: "app:1"}]}
