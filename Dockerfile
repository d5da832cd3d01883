FROM node:24-bookworm-slim AS build
WORKDIR /wandplay
COPY . .
RUN npm pack && mv wandplay-*.tgz /wandplay.tgz

FROM node:24-bookworm-slim
COPY --from=build /wandplay.tgz /tmp/
RUN npm install --global --ignore-scripts /tmp/wandplay.tgz \
  && npm cache clean --force \
  && install -d -o node -g node /data
USER node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 WANDPLAY_DATA=/data WANDPLAY_CACHE=/data/cache
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["wandplay"]
CMD ["serve"]
