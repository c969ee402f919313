# Prefect, MLflow and PostgreSQL, reachable from this machine only.
# POSTGRES_PASSWORD=... docker compose -f infra/deploy/compose.yaml up
name: shipscan

x-service: &service
  image: shipscan
  build: { context: ../.., dockerfile: infra/deploy/Dockerfile }
  restart: unless-stopped
  depends_on: { postgres: { condition: service_healthy } }

services:
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: shipscan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
      POSTGRES_DB: mlflow
    configs: [{ source: databases, target: /docker-entrypoint-initdb.d/databases.sql }]
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, shipscan], interval: 5s, retries: 20 }

  mlflow:
    <<: *service
    command: mlflow server --host 0.0.0.0 --port 5000 --artifacts-destination /home/ray/artifacts
    environment:
      MLFLOW_BACKEND_STORE_URI: postgresql+psycopg2://shipscan:${POSTGRES_PASSWORD}@postgres/mlflow
      # MLflow rejects requests for any other host. This list replaces its default; set MLFLOW_HOST to the name that a cluster uses.
      MLFLOW_SERVER_ALLOWED_HOSTS: mlflow:5000,localhost:*,127.0.0.1:*,${MLFLOW_HOST:-mlflow}
    volumes: [mlflow:/home/ray]
    ports: ["127.0.0.1:5000:5000"]

  prefect:
    <<: *service
    command: prefect server start --host 0.0.0.0 --port 4200
    environment:
      PREFECT_SERVER_DATABASE_CONNECTION_URL: postgresql+asyncpg://shipscan:${POSTGRES_PASSWORD}@postgres/prefect
      PREFECT_UI_API_URL: http://127.0.0.1:4200/api
    ports: ["127.0.0.1:4200:4200"]

configs:
  databases: { content: "CREATE DATABASE prefect;" }

volumes:
  postgres:
  mlflow:
