# For a managed PostgreSQL and Kafka. Put your own names in place of each `example`.
namespace: wakil
labels:
  - pairs: { app.kubernetes.io/part-of: wakil }
    includeTemplates: true
resources: [../../base, network-policy.yaml]
images: [{ name: wakil, newName: registry.example/wakil, newTag: 0.1.0 }]
configMapGenerator:
  - name: wakil
    behavior: merge
    literals:
      - WAKIL_PUBLIC_URL=https://wakil.example
      - KAFKA_BROKERS=kafka.example:9096
      - KAFKA_TLS=true
      - KAFKA_SASL_MECHANISM=scram-sha-512
      - PGSSLMODE=verify-full
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/rules/0/host, value: wakil.example }
      - { op: add, path: /spec/tls, value: [{ hosts: [wakil.example], secretName: wakil-tls }] }
  - target: { kind: Deployment }
    patch: |
      - op: add
        path: /spec/template/spec/topologySpreadConstraints
        value:
          - topologyKey: kubernetes.io/hostname
            maxSkew: 1
            whenUnsatisfiable: ScheduleAnyway
            labelSelector: { matchLabels: { app.kubernetes.io/name: wakil } }
            matchLabelKeys: [app.kubernetes.io/component]
