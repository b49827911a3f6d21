# A sweep in eight shards. Push the image where the cluster can pull it, and then:
#   kubectl create configmap sweep-scenario --from-file=scenario.yaml
#   kubectl apply -f job.yaml
# When the Job is complete, wherever the volume is mounted:
#   evictsim merge /results/sweep --out /results/sweep
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: sweep-results
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: sweep
spec:
  completionMode: Indexed
  completions: 8
  parallelism: 8
  template:
    spec:
      restartPolicy: OnFailure
      securityContext: {runAsNonRoot: true, fsGroup: 65532}
      containers:
        - name: evictsim
          image: evictsim:latest
          # --shards must equal `completions`.
          args: [sweep, /scenario/scenario.yaml, --seeds=1000, --shards=8, --jobs=2, --out=/results/sweep]
          resources:
            requests: {cpu: "2", memory: 512Mi}
          volumeMounts:
            - {name: scenario, mountPath: /scenario, readOnly: true}
            - {name: results, mountPath: /results}
      volumes:
        - {name: scenario, configMap: {name: sweep-scenario}}
        - {name: results, persistentVolumeClaim: {claimName: sweep-results}}
