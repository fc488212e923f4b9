# The full image has the compiler that better-sqlite3 needs where it has no prebuilt binary.
FROM node:22-bookworm AS build
WORKDIR /source
COPY . .
RUN npm pack --pack-destination /tmp && npm install --global --prefix /opt/klogline /tmp/klogline-*.tgz

FROM node:22-bookworm-slim
COPY --from=build /opt/klogline /opt/klogline
RUN install -d -o node -g node -m 700 /data
ENV PATH=/opt/klogline/bin:$PATH KLOGLINE_DATA_DIR=/data KLOGLINE_HOST=0.0.0.0 KLOGLINE_PORT=7480
# The image's "node" user, by number so that Kubernetes can tell that it is not root.
USER 1000:1000
VOLUME /data
EXPOSE 7480
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.KLOGLINE_PORT}/api/health`).then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["klogline"]
CMD ["serve"]
