ARG BASE=node:22-slim

FROM ${BASE} AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm ci --omit=dev --ignore-scripts

FROM ${BASE}
WORKDIR /app
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY --from=build /app/server/web/static server/web/static
COPY --from=build /app/server/programs/visits/guest server/programs/visits/guest
COPY --from=build /app/server/town/built-in server/town/built-in
COPY --from=build /app/server/programs/days/guest server/programs/days/guest
COPY --from=build /app/marking/files marking/files
RUN chmod +x dist/client-cli/main.js && ln -s /app/dist/client-cli/main.js /usr/local/bin/zuckerville
RUN mkdir /data && chown node:node /data
USER node
ENV NODE_ENV=production ZUCKERVILLE_HOST=0.0.0.0 ZUCKERVILLE_DATA=/data
VOLUME /data
EXPOSE 4000
HEALTHCHECK --interval=10s --timeout=5s --start-period=15s CMD ["node", "dist/server/healthcheck.js"]
ENTRYPOINT ["node", "dist/server/main.js"]
