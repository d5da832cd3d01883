# POSTGRES_PASSWORD=$(openssl rand -hex 24) goes in a file called .env beside this one.
# `--profile cluster` adds a second node, and a proxy in front of both.
x-node: &node
  build: .
  restart: unless-stopped
  read_only: true
  # Only the cache of solved duels, since the database is PostgreSQL.
  volumes:
    - cache:/data
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  environment:
    DATABASE_URL: postgresql://wandplay@postgres/wandplay
    PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    PUBLIC_URL: ${PUBLIC_URL:-}
    # The proxy alone. A published port arrives from the network's gateway, which is not believed.
    WANDPLAY_TRUST_PROXY: ${WANDPLAY_TRUST_PROXY:-172.29.77.2}
    WANDPLAY_METRICS_TOKEN: ${WANDPLAY_METRICS_TOKEN:-}
    WANDPLAY_CHAT: ${WANDPLAY_CHAT:-}
    WANDPLAY_WEBHOOK_URL: ${WANDPLAY_WEBHOOK_URL:-}
    WANDPLAY_RANK_RECORD: ${WANDPLAY_RANK_RECORD:-}
    WANDPLAY_RATED_PERKS: ${WANDPLAY_RATED_PERKS:-}
    WANDPLAY_LOG: ${WANDPLAY_LOG:-}
  depends_on:
    postgres:
      condition: service_healthy

services:
  wandplay:
    <<: *node
    ports:
      - ${PORT:-3000}:3000
    networks:
      default:
        ipv4_address: 172.29.77.11

  wandplay-2:
    <<: *node
    profiles: [cluster]
    networks:
      default:
        ipv4_address: 172.29.77.12

  proxy:
    image: nginx:stable-alpine
    profiles: [cluster]
    restart: unless-stopped
    ports:
      - ${PROXY_PORT:-8080}:8080
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/conf.d/default.conf:ro
    networks:
      default:
        ipv4_address: 172.29.77.2
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, http://127.0.0.1:8080/healthz]
      interval: 10s
    depends_on:
      wandplay:
        condition: service_healthy
      wandplay-2:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wandplay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, wandplay]
      interval: 5s
      retries: 12
    volumes:
      - postgres:/var/lib/postgresql/data

# Addresses are fixed, since the nodes believe the proxy by its own, and it finds them by theirs.
networks:
  default:
    ipam:
      config:
        - subnet: 172.29.77.0/24
          gateway: 172.29.77.1
          ip_range: 172.29.77.128/25

volumes:
  cache:
  postgres:
