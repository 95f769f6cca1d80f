# A bot on two workers, with Redis and PostgreSQL. See docs/deployment.md.
name: precedent

x-bot: &bot
  build: .
  user: ${BOT_USER:-1000:1000}
  volumes:
  - ${BOT:-.}:/bot
  init: true
  restart: unless-stopped

x-environment: &environment
  PRECEDENT_STORE: postgresql://precedent:${POSTGRES_PASSWORD:?choose one of letters and digits}@postgres/precedent
  PRECEDENT_BACKEND_TOKEN:
  PRECEDENT_WEBHOOK_TOKEN:

services:
  rasa:
    <<: *bot
    command: [rasa, run, --endpoints, /etc/precedent/endpoints.yml]
    environment:
      <<: *environment
      SANIC_WORKERS: ${WORKERS:-2}
    configs:
    - source: endpoints
      target: /etc/precedent/endpoints.yml
    ports:
    - 127.0.0.1:5005:5005
    depends_on:
      actions: {condition: service_started}
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import httpx; httpx.get('http://127.0.0.1:5005/webhooks/precedent/ready').raise_for_status()"]
      start_period: 3m

  actions:
    <<: *bot
    command: [python, -m, rasa_sdk, --actions, actions]
    environment: *environment
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: precedent
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
    - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, precedent]
      interval: 5s
    restart: unless-stopped

  redis:
    image: redis:7
    command: [redis-server, --appendonly, "yes"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s
    restart: unless-stopped

configs:
  endpoints:
    content: |
      action_endpoint:
        url: http://actions:5055/webhook
      lock_store:
        type: rasa_precedent.RedisLockStore
        url: redis
      tracker_store:
        type: rasa_precedent.SQLTrackerStore
        url: $${PRECEDENT_STORE}
        keep_days: 90

volumes:
  postgres:
