# docker compose -f docker/compose.yaml up --detach
name: tallyho

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    image: tallyho-server
    restart: unless-stopped
    environment:
      TALLYHO_NAME: Tallyho
      TALLYHO_FILL: "8"
      TALLYHO_ROTATION: ffa/archipelago,teams/alpine,bases/canyon
    ports:
      - 7667:7667/udp
      # The game for browsers.
      - 7667:7667/tcp
      # The host's page, for this machine alone.
      - 127.0.0.1:7668:7668/tcp
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
