# docker compose -f docker/compose.yaml up --detach
# docker compose -f docker/compose.yaml up --detach server-on-host-network
# docker compose -f docker/compose.yaml up --detach directory
name: tallyho

x-server: &server
  build:
    context: ..
    dockerfile: docker/Dockerfile
  image: tallyho-server
  restart: unless-stopped
  volumes:
    - data:/data
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-match: &match
  TALLYHO_NAME: Tallyho
  TALLYHO_FILL: "8"
  TALLYHO_ROTATION: ffa/archipelago,teams/alpine,bases/canyon

services:
  server:
    <<: *server
    environment:
      <<: *match
      # Every address of the container's own network. Never set this on the host's.
      TALLYHO_HTTP: 0.0.0.0:7668
    ports:
      - 7667:7667/udp
      # The game for browsers.
      - 7667:7667/tcp
      # The host's page, for this machine alone.
      - 127.0.0.1:7668:7668/tcp

  # In place of `server`, and only when it is named. It sees everyone's real address.
  server-on-host-network:
    <<: *server
    profiles: [host-network]
    network_mode: host
    environment: *match

  # It starts only when it is named.
  directory:
    profiles: [directory]
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: tallyho-server
    command: [directory]
    restart: unless-stopped
    # It must see everyone's real address, and it probes hosts from ports of its own choice.
    network_mode: host
    environment:
      # For the health check, and for `admin`.
      TALLYHO_HTTP: 127.0.0.1:7669
      TALLYHO_RELAY_TOTAL_MBPS: "100"
    volumes:
      - directory:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
  directory:
