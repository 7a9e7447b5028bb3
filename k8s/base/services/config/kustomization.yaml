resources: [../../service]
nameSuffix: -config
labels:
  - pairs: { app.kubernetes.io/name: wakil, app.kubernetes.io/component: config }
    includeSelectors: true
