# From the repository root: docker build -f infra/deploy/Dockerfile -t shipscan .
FROM python:3.11-slim
# Ray's cluster launcher needs rsync and ssh, and KubeRay's probes need wget.
RUN apt-get update && apt-get install -y --no-install-recommends libexpat1 openssh-client rsync wget \
    && rm -rf /var/lib/apt/lists/*
COPY . /source
RUN pip install --no-cache-dir -c /source/requirements.lock "/source[full]" boto3 psycopg2-binary && rm -r /source \
    && useradd --create-home --uid 1000 ray
USER ray
WORKDIR /home/ray
ENV RAY_USAGE_STATS_ENABLED=0 DO_NOT_TRACK=1 MLFLOW_DISABLE_TELEMETRY=true PREFECT_SERVER_ANALYTICS_ENABLED=false
# NVIDIA's runtime gives a container no GPU unless its image asks for one.
ENV NVIDIA_VISIBLE_DEVICES=all NVIDIA_DRIVER_CAPABILITIES=compute,utility
# ray_bootstrap_config.yaml stops Ray from probing cloud metadata addresses.
RUN echo "provider: {type: local}" > ray_bootstrap_config.yaml
