# A CPU head and autoscaling workers on AWS. Replace every "example" value, then follow docs/operating.md.
cluster_name: shipscan
max_workers: 12
idle_timeout_minutes: 5

provider:
  type: aws
  region: eu-central-1
  use_internal_ips: true # `ray up` and `ray dashboard` must run inside the VPC, or over a VPN to it
  cache_stopped_nodes: false

auth:
  ssh_user: ubuntu

docker:
  image: example/shipscan:latest # built from infra/deploy/Dockerfile
  container_name: shipscan
  run_options:
    - --env RAY_AUTH_MODE=token
    - --env RAY_AUTH_TOKEN_PATH=/etc/ray/auth_token
    - --env RAY_USAGE_STATS_ENABLED=0
    - --env MLFLOW_TRACKING_URI=http://mlflow.example.internal:5000
    - --env SHIPSCAN_CHECKPOINTS=s3://example-bucket/checkpoints

file_mounts:
  /etc/ray/auth_token: ~/.ray/auth_token

head_node_type: head
available_node_types:
  head:
    resources: { CPU: 2 } # the other two cores are the driver's
    node_config:
      InstanceType: m7a.xlarge
      <<: &node
        # Ray's default image is Ubuntu 18.04, too old for torch's CUDA 13. docs/operating.md looks up a newer AMI.
        ImageId: ami-example
        # A security group that Ray creates always opens SSH to the whole internet, so specify your own.
        SecurityGroupIds: [sg-example]
        IamInstanceProfile: { Name: example-shipscan-s3 }
        BlockDeviceMappings: [{ DeviceName: /dev/sda1, Ebs: { VolumeSize: 150, Encrypted: true } }]
  readers:
    min_workers: 0
    max_workers: 8
    resources: {}
    node_config:
      <<: *node
      InstanceType: c7a.4xlarge
      InstanceMarketOptions: { MarketType: spot }
  gpus:
    min_workers: 0
    max_workers: 4
    resources: {}
    node_config:
      <<: *node
      InstanceType: g6.2xlarge
      InstanceMarketOptions: { MarketType: spot }

setup_commands: []
head_setup_commands: []
worker_setup_commands: []

head_start_ray_commands:
  - ray stop
  - >-
    ray start --head --port=6379 --dashboard-host=127.0.0.1 --disable-usage-stats
    --autoscaling-config=~/ray_bootstrap_config.yaml

worker_start_ray_commands:
  - ray stop
  - ray start --address=$RAY_HEAD_IP:6379
