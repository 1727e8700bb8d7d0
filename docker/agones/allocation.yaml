# Each `kubectl create` of this takes one ready match, and answers with its name, address and port.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: tallyho
