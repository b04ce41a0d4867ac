# PostgreSQL, Redis, two nodes and a proxy. The passwords come from .env: see docs/operating.md.

x-service: &service
  restart: unless-stopped
  logging:
    driver: local

x-node: &node
  <<: *service
  build: .
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  ulimits:
    nofile: 65536
  stop_grace_period: 30s
  environment:
    JARE_DATABASE_URL: postgresql://jare:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/jare
    JARE_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env}@redis:6379/0
    JARE_TRUSTED_PROXIES: 172.29.84.10
  depends_on:
    postgres:
      condition: service_healthy
    redis:
      condition: service_healthy

services:
  postgres:
    <<: *service
    image: postgres:17
    shm_size: 256m
    environment:
      POSTGRES_USER: jare
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that sets up a new volume answers on its socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=jare]
      interval: 5s
      start_period: 60s

  redis:
    <<: *service
    image: redis:8-alpine
    # It carries only news, so it keeps nothing on disk.
    command: [redis-server, --save, "", --requirepass, "${REDIS_PASSWORD:?set it in .env}"]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s

  node1:
    <<: *node
    volumes: ["node1:/data"]
    networks:
      default:
        ipv4_address: 172.29.84.11

  node2:
    <<: *node
    volumes: ["node2:/data"]
    networks:
      default:
        ipv4_address: 172.29.84.12

  proxy:
    <<: *service
    image: nginx:stable-alpine
    entrypoint: [nginx, -e, stderr, -p, /tmp/, -c, /etc/jare/nginx.conf]
    user: nginx
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    ulimits:
      nofile: 65536
    # nginx's graceful stop would wait for every socket to close.
    stop_signal: SIGTERM
    volumes: ["./deploy:/etc/jare:ro"]
    ports: ["${HTTP_PORT:-8000}:8080"]
    networks:
      default:
        ipv4_address: 172.29.84.10
    depends_on: [node1, node2]
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8080/healthz"]
      interval: 10s
      start_period: 60s

# Fixed addresses: the nodes trust the proxy's alone, and the proxy keeps finding a replaced node.
networks:
  default:
    # Without it, Docker relays IPv6 visitors from its own address, and they share one's limits.
    enable_ipv6: true
    ipam:
      config:
        - subnet: 172.29.84.0/24
          ip_range: 172.29.84.128/25
        - subnet: fd6a:6172:6500::/64

volumes:
  postgres:
  node1:
  node2:
