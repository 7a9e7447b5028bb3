apiVersion: apps/v1
kind: Deployment
metadata:
  name: wakil
spec:
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  template:
    spec:
      # Longer than the slowest action, so that a write in flight gets its outcome.
      terminationGracePeriodSeconds: 90
      containers:
        - name: wakil
          image: wakil
          args: [$(SERVICE)]
          env:
            - name: SERVICE
              valueFrom: { fieldRef: { fieldPath: "metadata.labels['app.kubernetes.io/component']" } }
          ports: [{ name: http, containerPort: 3000 }]
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            # A migration may come first.
            failureThreshold: 300
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 10
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 3
            timeoutSeconds: 5
          lifecycle:
            # The ingress takes a moment to stop sending requests.
            preStop: { sleep: { seconds: 5 } }
          resources:
            requests: { cpu: 250m, memory: 256Mi }
            limits: { memory: 1Gi }
