# Kafka has no authentication here, so only Wakil's own pods may reach it, or PostgreSQL.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: data-stores
spec:
  podSelector:
    matchExpressions:
      - { key: app.kubernetes.io/name, operator: In, values: [postgres, kafka] }
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: { app.kubernetes.io/part-of: wakil }
      ports: [{ port: 5432 }, { port: 9092 }]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: wakil-to-data-stores
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: wakil }
  policyTypes: [Egress]
  egress:
    - to:
        - podSelector:
            matchExpressions: [{ key: app.kubernetes.io/name, operator: In, values: [postgres, kafka] }]
      ports: [{ port: 5432 }, { port: 9092 }]
