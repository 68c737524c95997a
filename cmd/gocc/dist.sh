#!/bin/sh
# dist.sh FOLDER [OS/ARCH...] builds an archive of gocc and its manual for each system.
set -eu

mkdir -p "$1"
out=$(cd "$1" && pwd)
shift
[ $# -gt 0 ] || set -- linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

cd "$(dirname "$0")/../.."
version=$(sed -n 's/^const Version = "\(.*\)"$/\1/p' internal/build/version.go)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

for system in "$@"; do
	name=gocc-$version-${system%/*}-${system#*/}
	mkdir "$stage/$name"
	CGO_ENABLED=0 GOOS=${system%/*} GOARCH=${system#*/} go build -trimpath -buildvcs=false -ldflags=-s -o "$stage/$name/" ./cmd/gocc
	for item in README.md LICENSE docs examples; do
		[ ! -e "$item" ] || cp -R "$item" "$stage/$name/"
	done
	tar -C "$stage" -czf "$out/$name.tar.gz" "$name"
	echo "$out/$name.tar.gz"
done
