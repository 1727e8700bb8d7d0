# One match to a pod. Each makes a key of its own, and keeps nothing when it ends.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: tallyho
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: default
          portPolicy: Dynamic
          protocol: TCPUDP
          containerPort: 7667
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      template:
        metadata:
          annotations:
            prometheus.io/scrape: "true"
            prometheus.io/port: "7668"
        spec:
          terminationGracePeriodSeconds: 10
          securityContext:
            fsGroup: 65532
          containers:
            - name: server
              # Put the name that you pushed the image under here.
              image: tallyho-server
              args: [--agones, --no-lan, --no-record, --log-format=json, --max-pilots=32, --fill=16]
              env:
                # For Prometheus, on the pod's own network.
                - { name: TALLYHO_HTTP, value: "0.0.0.0:7668" }
              resources:
                # A limit on the processor would throttle ticks, so there is none.
                requests:
                  cpu: 150m
                  memory: 32Mi
                limits:
                  memory: 128Mi
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities:
                  drop: [ALL]
              volumeMounts:
                - name: data
                  mountPath: /data
          volumes:
            - name: data
              emptyDir: {}
