# One training job on KubeRay. The secret holds RAY_AUTH_TOKEN, MLFLOW_TRACKING_URI and the AWS_* settings:
# kubectl create secret generic shipscan --from-env-file=.env && kubectl apply -f infra/deploy/rayjob.yaml
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: shipscan-train
spec:
  entrypoint: >-
    shipscan train oscd s3://example-bucket/dataset --workers 2 --gpu
    --checkpoints s3://example-bucket/checkpoints --out s3://example-bucket/model
  shutdownAfterJobFinishes: true
  submitterPodTemplate:
    spec:
      restartPolicy: Never
      containers:
        - &container
          name: ray
          image: example/shipscan:latest
          env:
            - &token { name: RAY_AUTH_MODE, value: token }
            # The image sets this to "all", which would expose every GPU to a pod that was allocated none.
            - { name: NVIDIA_VISIBLE_DEVICES, value: void }
          envFrom: &secrets [{ secretRef: { name: shipscan } }]
  rayClusterSpec:
    enableInTreeAutoscaling: true
    autoscalerOptions: { env: [*token], envFrom: *secrets }
    headGroupSpec:
      serviceType: ClusterIP
      rayStartParams: { num-cpus: "0" }
      template:
        spec:
          containers:
            - <<: *container
              resources: { limits: { cpu: "2", memory: 8Gi } }
    workerGroupSpecs:
      - groupName: gpus
        replicas: 2
        minReplicas: 0
        maxReplicas: 4
        rayStartParams: {}
        template:
          spec:
            containers:
              - <<: *container
                env: [*token]
                resources: { limits: { cpu: "6", memory: 24Gi, nvidia.com/gpu: "1" } }
