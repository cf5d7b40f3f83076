#!/bin/sh
# Builds the archives and Debian packages of a release, with their checksums.
#
#   .packaging/release.sh VERSION [FOLDER]     FOLDER is dist by default
#
# It needs Go, tar and zip. Unless nfpm is on the PATH, Go fetches it.
set -eu

platforms=${PLATFORMS:-linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64}

version=${1:-}
version=${version#v}
case $version in
[0-9]*) ;;
*)
	echo "usage: $0 VERSION [FOLDER], such as: $0 2.0.0" >&2
	exit 2
	;;
esac

root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${2:-$root/dist}"
out=$(cd "${2:-$root/dist}" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022
cd "$root"

package() {
	if command -v nfpm >/dev/null; then
		nfpm package "$@"
	else
		go run github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0 package "$@"
	fi
}

for platform in $platforms; do
	os=${platform%/*} arch=${platform#*/}
	name=referee_${version}_${os}_$arch
	stage=$work/$name
	echo "$name"
	mkdir "$stage"
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$stage/" ./cmd/referee
	CGO_ENABLED=0 GOOS=$os GOARCH=$arch .packaging/licences.sh >"$stage/THIRD-PARTY.txt"
	cp -R ./*.md config.example.yaml docs rules/say/locales "$stage"
	if [ "$os" = linux ]; then
		cp .packaging/deb/referee.service "$stage"
	fi

	if [ "$os" = windows ]; then
		rm -f "$out/$name.zip"
		(cd "$work" && zip -qr "$out/$name.zip" "$name")
	else
		tar -czf "$out/$name.tar.gz" -C "$work" "$name"
	fi
	if [ "$os" = linux ]; then
		(cd .packaging/deb && export VERSION="$version" ARCH="$arch" STAGE="$stage" && package --packager deb --target "$out/referee_${version}_$arch.deb")
	fi
done

cd "$out"
if command -v sha256sum >/dev/null; then
	sha256sum referee_"$version"_*
else
	shasum -a 256 referee_"$version"_*
fi >SHA256SUMS
echo "The release is in $out"
