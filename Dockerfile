# One image for every service. Its command names the service, or is `standalone` and a `wakil` command.
FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build
RUN npm prune --omit=dev --ignore-scripts && mkdir data

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json package.json
COPY --from=build /app/docs/openapi.json docs/openapi.json
COPY --from=build /app/dist/apps dist/apps
COPY --from=build /app/dist/libs dist/libs
COPY --from=build /app/dist/browser dist/browser
COPY --from=build --chown=1000:1000 /app/data data
ENV NODE_ENV=production WAKIL_HOST=0.0.0.0 WAKIL_DATA_DIR=/app/data
USER 1000:1000
EXPOSE 3000
ENTRYPOINT ["sh", "-c", "exec node \"dist/apps/$0/src/main.js\" \"$@\""]
CMD ["standalone", "serve"]
