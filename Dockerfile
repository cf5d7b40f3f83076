# docker build -t referee .
# docker run -d --restart unless-stopped --env DISCORD_TOKEN --volume referee:/data referee

FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH VERSION
ENV CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH
RUN go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/referee ./cmd/referee \
    && .packaging/licences.sh >/out/THIRD-PARTY.txt \
    && mkdir /out/data /out/tmp

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/referee /out/THIRD-PARTY.txt /
COPY --from=build --chown=65532:65532 /out/data /data
# "referee check" copies a store that is in use to a temporary folder.
COPY --from=build --chown=65532:65532 /out/tmp /tmp
USER 65532:65532
WORKDIR /data
VOLUME /data
ENTRYPOINT ["/referee"]
CMD ["run"]
