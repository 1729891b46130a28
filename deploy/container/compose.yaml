# docker compose -f deploy/container/compose.yaml up --detach

services:
  tercet:
    build:
      context: ../..
      dockerfile: deploy/container/Dockerfile
    image: tercet
    restart: unless-stopped
    ports:
      # For a proxy on this machine. "8080:8080" lets the whole network in.
      - "127.0.0.1:8080:8080"
    # Any flag can be given here as a variable. Behind a proxy, for example:
    # environment:
    #   TERCET_PUBLIC_URL: https://set.example.org
    #   TERCET_TRUSTED_PROXY: 172.16.0.0/12
    volumes:
      - data:/data
    healthcheck:
      test: ["CMD", "tercet-server", "health"]
      interval: 10s
      timeout: 5s
    ulimits:
      nofile: 131072
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
