FROM node:20-bookworm-slim AS build
WORKDIR /wandplay
COPY . .
RUN npm run build && npx tsx scripts/assemble.ts /release

FROM node:20-bookworm-slim
WORKDIR /wandplay
COPY --from=build /release .
RUN install -d -o node -g node /data \
  && ln -s /wandplay/apps/server/dist/wandplay.js /usr/local/bin/wandplay
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 WANDPLAY_DATA=/data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["wandplay"]
CMD ["serve"]
