# Two processes, Postgres, Redis and nginx:
#   POSTGRES_PASSWORD=… PUBLIC_URL=http://cup.example docker compose -f docs/cluster/compose.yaml up
x-environment: &environment
  DATABASE_URL: postgres://postgres@postgres/postgres
  # Inside the URL, a password's "/" or "?" would have to be escaped.
  PGPASSWORD: ${POSTGRES_PASSWORD:?choose a password}
  REDIS_URL: redis://redis
  PUBLIC_URL: ${PUBLIC_URL:?the address that phones open}
  # Only nginx is published, and it reaches the processes from a private address.
  TRUST_PROXY: uniquelocal

x-tablecall: &tablecall
  build: ../..
  restart: unless-stopped
  # By this name nginx finds whichever processes are up.
  networks:
    default: { aliases: [tablecall] }
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_started }

services:
  p1:
    <<: *tablecall
    environment: { <<: *environment, PROCESS_NAME: p1 }
  p2:
    <<: *tablecall
    environment: { <<: *environment, PROCESS_NAME: p2 }

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, postgres]
      interval: 2s

  # It holds only which process has which room, so it needs no volume.
  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, '']

  nginx:
    image: nginx:stable
    restart: unless-stopped
    depends_on: [p1, p2]
    ports: ['80:80']
    volumes:
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
    # The image allows 1,024 connections a worker, and each phone takes two.
    command:
      - sh
      - -c
      - sed -i 's/worker_connections.*/worker_connections 16384;/' /etc/nginx/nginx.conf && exec nginx -g 'daemon off;'
    ulimits: { nofile: 65536 }

volumes:
  postgres:
