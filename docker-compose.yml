# The six services behind a proxy, with PostgreSQL and Kafka, reachable from this machine only. See docs/cluster.md.
name: wakil

x-restricted: &restricted
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']

x-service: &service
  <<: *restricted
  build: .
  read_only: true
  stop_grace_period: 90s
  # For other settings, such as a model's.
  env_file: [{ path: .env, required: false }]
  environment:
    WAKIL_MASTER_KEY: ${WAKIL_MASTER_KEY:?put one in .env, for example from openssl rand -hex 32}
    DATABASE_URL: postgres://wakil:${POSTGRES_PASSWORD}@postgres:5432/wakil
    KAFKA_BROKERS: kafka:19092
    WAKIL_HOST: 0.0.0.0
    WAKIL_PORT: 3000
    # Only the proxy can reach a service, and it replaces what a caller claims.
    WAKIL_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
  depends_on:
    postgres: { condition: service_healthy }
    kafka: { condition: service_healthy }
  healthcheck:
    test:
      [CMD, node, --eval, "fetch('http://127.0.0.1:3000/readyz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
    interval: 10s
    start_period: 120s

services:
  config: { <<: *service, command: [config] }
  session: { <<: *service, command: [session] }
  knowledge: { <<: *service, command: [knowledge] }
  action: { <<: *service, command: [action] }
  audit: { <<: *service, command: [audit] }
  conversation: { <<: *service, command: [conversation] }

  proxy:
    <<: *restricted
    image: nginxinc/nginx-unprivileged:1.28-alpine
    read_only: true
    tmpfs: [/tmp]
    volumes: ['./docker/nginx.conf:/etc/nginx/conf.d/default.conf:ro']
    ports: ['127.0.0.1:${WAKIL_PORT:-3000}:8080']

  postgres:
    <<: *restricted
    image: pgvector/pgvector:0.8.1-pg18
    command: [postgres, --max_connections=300]
    user: postgres
    read_only: true
    tmpfs: [/tmp, '/var/run/postgresql:mode=1777']
    shm_size: 256m
    environment:
      POSTGRES_USER: wakil
      POSTGRES_DB: wakil
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put one in .env, for example from openssl rand -hex 24}
    ports: ['127.0.0.1:${WAKIL_POSTGRES_PORT:-5432}:5432']
    volumes: ['postgres:/var/lib/postgresql']
    healthcheck:
      # Over TCP, because the temporary server of the first start listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=wakil]
      interval: 5s
      start_period: 60s

  kafka:
    <<: *restricted
    # Runs as its own user. It writes its configuration on start, so its files cannot be read-only.
    image: apache/kafka:4.4.0
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      # HOST is for programs on this machine, and INTERNAL for other containers.
      KAFKA_LISTENERS: HOST://:9092,INTERNAL://:19092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: HOST://127.0.0.1:${WAKIL_KAFKA_PORT:-9092},INTERNAL://kafka:19092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: HOST:PLAINTEXT,INTERNAL:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: INTERNAL
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: 'false'
    ports: ['127.0.0.1:${WAKIL_KAFKA_PORT:-9092}:9092']
    volumes: ['kafka:/var/lib/kafka/data']
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-topics.sh, --bootstrap-server, 'kafka:19092', --list]
      interval: 15s
      timeout: 15s
      start_period: 60s

volumes:
  postgres:
  kafka:
