# Narrow this to the addresses of your PostgreSQL and your brokers.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: wakil-to-data-stores
spec:
  podSelector:
    matchLabels: { app.kubernetes.io/name: wakil }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 5432 }, { port: 9092, endPort: 9098 }]
