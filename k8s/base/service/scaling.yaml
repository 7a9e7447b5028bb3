apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: wakil
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: wakil }
  minReplicas: 2
  # A service's topics have six partitions.
  maxReplicas: 6
  metrics:
    - type: Resource
      resource: { name: cpu, target: { type: AverageValue, averageValue: 600m } }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: wakil
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: wakil }
