# From the top of a checkout:
#   docker build -f packaging/server/Dockerfile -t tanchishe .
#   docker run -p 127.0.0.1:7353:7353 --stop-timeout 70 tanchishe
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN rustup target add wasm32-unknown-unknown \
 && cargo build --locked --release --package tanchishe \
 && cargo web

FROM debian:bookworm-slim
COPY --from=build /source/target/release/tanchishe /opt/tanchishe/
COPY --from=build /source/dist/web /opt/tanchishe/web
ENV TANCHISHE_HOME=/tmp
USER nobody
EXPOSE 7353
ENTRYPOINT ["/opt/tanchishe/tanchishe", "serve", "--bind", "0.0.0.0"]
