resources: [../../service]
nameSuffix: -action
labels:
  - pairs: { app.kubernetes.io/name: wakil, app.kubernetes.io/component: action }
    includeSelectors: true
