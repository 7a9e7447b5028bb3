resources: [../../service]
nameSuffix: -knowledge
labels:
  - pairs: { app.kubernetes.io/name: wakil, app.kubernetes.io/component: knowledge }
    includeSelectors: true
# Each replica holds the keyword indexes, and a page of a sync.
patches:
  - target: { kind: Deployment }
    patch: |
      - op: replace
        path: /spec/template/spec/containers/0/resources
        value: { requests: { cpu: 250m, memory: 1Gi }, limits: { memory: 4Gi } }
