# Services do the same as they start, and wait for one another. This does it once, with a log of its own.
apiVersion: batch/v1
kind: Job
metadata:
  name: wakil-migrate
  labels: { app.kubernetes.io/name: wakil }
spec:
  backoffLimit: 10
  # A Job cannot be changed, so it must be gone before the next version is applied.
  ttlSecondsAfterFinished: 60
  template:
    metadata:
      labels: { app.kubernetes.io/name: wakil, app.kubernetes.io/component: migrate }
    spec:
      restartPolicy: Never
      containers:
        - name: wakil
          image: wakil
          args: [standalone, migrate]
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
