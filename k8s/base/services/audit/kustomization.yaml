resources: [../../service]
nameSuffix: -audit
labels:
  - pairs: { app.kubernetes.io/name: wakil, app.kubernetes.io/component: audit }
    includeSelectors: true
