# POSTGRES_PASSWORD=$(openssl rand -hex 24) goes in a file called .env beside this one.
services:
  wandplay:
    build: .
    restart: unless-stopped
    ports:
      - ${PORT:-3000}:3000
    environment:
      DATABASE_URL: postgresql://wandplay@postgres/wandplay
      PGPASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
      PUBLIC_URL: ${PUBLIC_URL:-}
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wandplay
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, wandplay]
      interval: 5s
      retries: 12
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  postgres:
