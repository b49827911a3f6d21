# From the repository's root: docker build -f docs/sweep/Dockerfile -t evictsim .
FROM rust:1-slim-bookworm AS build
COPY . /source
RUN cargo install --locked --path /source/crates/evictsim --root /built

FROM debian:bookworm-slim
COPY --from=build /built/bin/evictsim /usr/local/bin/
USER 65532:65532
ENTRYPOINT ["evictsim"]
