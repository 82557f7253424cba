# It needs DOMAIN and MQTT_PASSWORD in .env, as docs/operate/server.md shows.
name: racing-demon

x-service: &service
  restart: unless-stopped
  logging:
    driver: local  # It rotates its files, which the default does not.

x-node: &node
  <<: *service
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    DEMON_REDIS: redis://redis
    DEMON_MQTT: mqtt://node:${MQTT_PASSWORD:?Set MQTT_PASSWORD to random letters and digits}@mosquitto
    DEMON_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN to the name at which players reach this machine}
    DEMON_TRUSTED_PROXY: 172.29.52.2
    DEMON_WORKERS: ${WORKERS:-1}
    DEMON_LOG_FORMAT: json
    DEMON_NAME: ${DEMON_NAME:-}
    DEMON_CONTACT: ${DEMON_CONTACT:-}
    DEMON_INVITED_ONLY: ${DEMON_INVITED_ONLY:-0}
  depends_on:
    redis:
      condition: service_healthy
  networks: [web, backstage]
  init: true
  read_only: true
  tmpfs: [/tmp]
  volumes: ["backups:/data"]  # For `admin backup`. The games are in Redis.
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  ulimits:
    nofile: 65536
  stop_grace_period: 20s

services:
  node-a: *node
  node-b: *node

  redis:
    <<: *service
    image: redis:7.2-alpine
    # It has no password, since its network has no way in from outside.
    command: [redis-server, /etc/redis.conf, --protected-mode, "no"]
    volumes:
      - ./redis.conf:/etc/redis.conf:ro
      - redis:/data
    networks: [backstage]
    healthcheck:
      # While it loads its data, Redis answers something else.
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 2s
      start_period: 2m

  mosquitto:
    <<: *service
    image: eclipse-mosquitto:2
    user: mosquitto
    environment:
      MQTT_PASSWORD: ${MQTT_PASSWORD}
    command:
      - sh
      - -ec
      - |
        mosquitto_passwd -b -c /tmp/passwords node "$$MQTT_PASSWORD"
        exec mosquitto -c /mosquitto/config/mosquitto.conf
    tmpfs: [/tmp]
    ports: ["127.0.0.1:1883:1883"]
    volumes:
      - ./mosquitto.conf:/mosquitto/config/mosquitto.conf:ro
      - ./mosquitto.acl:/mosquitto/config/mosquitto.acl:ro
      - mosquitto:/mosquitto/data
    networks: [backstage, subscribers]

  caddy:
    <<: *service
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - caddy:/data
    networks:
      web:
        ipv4_address: 172.29.52.2
    ulimits:
      nofile: 65536

networks:
  web:
    # Without it, Docker relays IPv6 visitors from its own address, and they share one's limits.
    # The nodes listen on IPv4 alone, so the proxy still reaches them from its trusted address.
    enable_ipv6: true
    ipam:
      config:
        # The nodes take addresses from the upper half, so that none can take the proxy's.
        - subnet: 172.29.52.0/24
          ip_range: 172.29.52.128/25
        - subnet: fd6c:1e52:9a3d::/64
  backstage:
    internal: true
  # A port cannot be published from an internal network.
  subscribers:

volumes:
  backups:
  redis:
  mosquitto:
  caddy:
