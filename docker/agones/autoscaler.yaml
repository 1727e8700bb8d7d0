# Keeps a tenth of the fleet ready for new matches.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: tallyho
spec:
  fleetName: tallyho
  policy:
    type: Buffer
    buffer:
      bufferSize: 10%
      minReplicas: 2
      maxReplicas: 100
