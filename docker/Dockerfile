# The headless server as a static binary, and the game for browsers, in an empty image.
# From the repository's root:
#
#   docker build -f docker/Dockerfile -t tallyho-server .
#   docker run -p 7667:7667/udp -p 7667:7667/tcp -v tallyho:/data tallyho-server --fill 12

ARG BUILDER=rust:1.95
FROM ${BUILDER} AS web
WORKDIR /source
COPY . .
RUN scripts/web

FROM ${BUILDER} AS build
WORKDIR /source
COPY . .
# With a target named, the flag spares the build scripts and macros, which cannot be static.
RUN RUSTFLAGS="-C target-feature=+crt-static" \
    cargo build --release --locked --package tallyho-server --target host-tuple \
    && mkdir -p /image/data \
    && cp target/*/release/tallyho-server /image/

FROM scratch
COPY --from=build --chown=65532:65532 /image/ /
COPY --from=web /source/dist/web /web
USER 65532:65532
# The host's page stays on loopback, which is safe on the host's network too. See compose.yaml.
ENV TALLYHO_DATA_DIR=/data
VOLUME /data
EXPOSE 7667/udp 7667/tcp 7668/tcp 7669/udp 7669/tcp
HEALTHCHECK --interval=15s --timeout=10s CMD ["/tallyho-server", "health"]
ENTRYPOINT ["/tallyho-server"]
