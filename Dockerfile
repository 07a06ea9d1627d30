# scripts/build-images builds every image. For one:
#   docker build --target command --tag localhost/preadmit/preadmit:dev .
#   docker build --build-arg FUNCTION=bind-services --tag localhost/preadmit/bind-services:dev .

ARG BUILDER=rust:1.95-bookworm

FROM ${BUILDER} AS build
WORKDIR /src
COPY . .
ARG PROFILE=release
# Naming the target keeps the flag off procedural macros, which cannot be static.
RUN RUSTFLAGS="-C target-feature=+crt-static" \
    cargo install --locked --profile "$PROFILE" --path . --target host-tuple --root /out
RUN scripts/print-notices > /out/THIRD-PARTY-NOTICES
# kpt and kustomize pass `--user nobody`, and the engine looks that name up in the image.
RUN echo "nobody:x:65534:65534:nobody:/:/sbin/nologin" > /out/passwd

FROM scratch AS base
COPY --from=build /out/passwd /etc/passwd
COPY --from=build /src/LICENSE /src/NOTICE /out/THIRD-PARTY-NOTICES /licenses/
# A pod with `runAsNonRoot` refuses a user that is given by name.
USER 65534:65534
ARG VERSION
ARG REVISION
LABEL org.opencontainers.image.version="${VERSION}" \
      org.opencontainers.image.revision="${REVISION}" \
      org.opencontainers.image.licenses="Apache-2.0"

FROM base AS all
COPY --from=build /out/bin/ /usr/local/bin/
LABEL org.opencontainers.image.title="all" \
      org.opencontainers.image.description="All of preadmit's programs, in /usr/local/bin"

FROM base AS command
COPY --from=build /out/bin/preadmit /usr/local/bin/
ENTRYPOINT ["/usr/local/bin/preadmit"]
LABEL org.opencontainers.image.title="preadmit" \
      org.opencontainers.image.description="All of preadmit's KRM functions, as one"

FROM base AS function
ARG FUNCTION
# ENTRYPOINT cannot expand an argument, so every function gets the same path.
COPY --from=build /out/bin/${FUNCTION:?} /function
ENTRYPOINT ["/function"]
LABEL org.opencontainers.image.title="${FUNCTION}" \
      org.opencontainers.image.description="preadmit's KRM function ${FUNCTION}"
