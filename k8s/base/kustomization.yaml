# The six services. An overlay adds PostgreSQL and Kafka, or the way to them. See docs/cluster.md.
resources:
  - namespace.yaml
  - services/config
  - services/session
  - services/knowledge
  - services/action
  - services/audit
  - services/conversation
  - migrate.yaml
  - ingress.yaml
  - network-policies.yaml
patches:
  - { path: pod.yaml, target: { kind: Deployment } }
  - { path: pod.yaml, target: { kind: Job } }
configMapGenerator:
  - name: wakil
    literals:
      # Only the ingress controller can reach the pods. Narrow this to its addresses where visitors have private ones.
      - WAKIL_TRUSTED_PROXIES=10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
