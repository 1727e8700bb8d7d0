# The image as a release's archive builds it, of its own server and its game for browsers. In an
# archive this file is docker/Dockerfile.

ARG BASE=debian:stable-slim
FROM ${BASE}
COPY tallyho-server /
COPY web /web
RUN mkdir /data && chown 65532:65532 /data
USER 65532:65532
# The host's page stays on loopback, which is safe on the host's network too. See compose.yaml.
ENV TALLYHO_DATA_DIR=/data
VOLUME /data
EXPOSE 7667/udp 7667/tcp 7668/tcp 7669/udp 7669/tcp
HEALTHCHECK --interval=15s --timeout=10s CMD ["/tallyho-server", "health"]
ENTRYPOINT ["/tallyho-server"]
