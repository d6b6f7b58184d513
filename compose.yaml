services:
  zuckerville:
    build: .
    ports:
      - "4000:4000"
    environment:
      ZUCKERVILLE_REDIS: redis://redis:6379
      # These are passed on from your shell, if they are set there.
      ZUCKERVILLE_WORLD:
      ZUCKERVILLE_TEACHER_KEY:
      ZUCKERVILLE_JOIN_CODE:
    depends_on:
      redis:
        condition: service_healthy
    restart: unless-stopped

  redis:
    image: redis:8-alpine
    # Syncing every write is what makes an answered move survive a power cut.
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: ["CMD-SHELL", "redis-cli ping | grep -q PONG"]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  redis:
