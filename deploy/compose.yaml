# Its variables go in deploy/.env; docs/server.md lists them.
name: tableside

x-site: &site
  build: ..
  restart: unless-stopped
  init: true
  environment:
    DATABASE_URL: postgres://tableside:${POSTGRES_PASSWORD:?see docs/server.md}@postgres/tableside
    REDIS_URL: redis://redis/0
    TABLESIDE_PUBLIC_URL: https://${TABLESIDE_DOMAIN:?see docs/server.md}
    TABLESIDE_ALLOWED_HOSTS: ${TABLESIDE_DOMAIN},localhost
    # No port of a web process is published, so only these containers can reach one.
    TABLESIDE_TRUSTED_PROXIES: "*"
    TABLESIDE_METRICS_TOKEN: ${TABLESIDE_METRICS_TOKEN:-}
    TABLESIDE_LOG_LEVEL: ${TABLESIDE_LOG_LEVEL:-warning}
    TABLESIDE_CORS_ORIGINS: ${TABLESIDE_CORS_ORIGINS:-}
    TABLESIDE_HSTS_DAYS: ${TABLESIDE_HSTS_DAYS:-30}
    TABLESIDE_LANGUAGE: ${TABLESIDE_LANGUAGE:-zh-hans}
    TABLESIDE_TIME_ZONE: ${TABLESIDE_TIME_ZONE:-Asia/Shanghai}
  volumes:
    # Shared, for the secret key.
    - data:/data
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

x-web: &web
  <<: *site
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import urllib.request as http; http.urlopen("http://localhost:8000/readyz")
    interval: 10s
    timeout: 8s
    start_period: 60s

services:
  proxy:
    image: caddy:2
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      TABLESIDE_PUBLIC_URL: https://${TABLESIDE_DOMAIN}
      PROXY_HOST: ${TABLESIDE_DOMAIN}
      PROXY_UPSTREAMS: web1:8000 web2:8000
      PROXY_TLS: ${PROXY_TLS:-}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [web1, web2]

  web1: *web
  web2: *web

  worker:
    <<: *site
    command: [worker]
    deploy: {replicas: 2}

  postgres:
    image: postgres:17
    restart: unless-stopped
    # By default it logs a failed statement and its row, secrets and all.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse]
    environment:
      POSTGRES_USER: tableside
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server that sets up a new database does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tableside]
      interval: 2s
      retries: 30

  redis:
    image: redis:7
    restart: unless-stopped
    command: [redis-server, --save, ""]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

volumes:
  certificates:
  data:
  database:
