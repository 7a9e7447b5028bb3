resources: [../../service]
nameSuffix: -conversation
labels:
  - pairs: { app.kubernetes.io/name: wakil, app.kubernetes.io/component: conversation }
    includeSelectors: true
