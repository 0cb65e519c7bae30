# The static program, the site, and the root certificates with which --domain reaches its authority.
# docs/hosting.md says how to run it.
FROM docker.io/library/golang:1.26 AS build
ARG VERSION=development
ENV CGO_ENABLED=0 GOTOOLCHAIN=auto
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/app/arcade ./cmd/arcade \
    && /out/app/arcade build --out /out/app/public \
    && chmod -R a+rX /out/app \
    && mkdir -p /out/own/data /out/own/tmp

FROM scratch
COPY --from=build /out/app/ /
COPY --from=build --chown=65532:65532 /out/own/ /
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
USER 65532:65532
WORKDIR /
ENV ARCADE_HTTP=:8080 ARCADE_SSH=:2222 ARCADE_MAPPED_PORTS=true ARCADE_DATA=/data
VOLUME /data
EXPOSE 8443 8080 2222
ENTRYPOINT ["/arcade"]
CMD ["serve"]
