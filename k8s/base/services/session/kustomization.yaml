resources: [../../service]
nameSuffix: -session
labels:
  - pairs: { app.kubernetes.io/name: wakil, app.kubernetes.io/component: session }
    includeSelectors: true
