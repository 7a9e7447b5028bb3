# One replica of each service, with a PostgreSQL and a Kafka of their own and no TLS.
namespace: wakil
labels:
  - pairs: { app.kubernetes.io/part-of: wakil }
    includeTemplates: true
resources: [../../base, postgres.yaml, kafka.yaml, network-policy.yaml]
images: [{ name: wakil, newTag: development }]
configMapGenerator:
  - name: wakil
    behavior: merge
    literals: ['KAFKA_BROKERS=kafka:9092']
patches:
  - target: { kind: HorizontalPodAutoscaler }
    patch: |
      - { op: replace, path: /spec/minReplicas, value: 1 }
