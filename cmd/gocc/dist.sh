#!/bin/sh
# dist.sh FOLDER [OS/ARCH...] builds an archive of gocc, its manual and its dependencies' licences for each system.
set -eu

mkdir -p "$1"
out=$(cd "$1" && pwd)
shift
[ $# -gt 0 ] || set -- linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

cd "$(dirname "$0")/../.."
version=$(sed -n 's/^const Version = "\(.*\)"$/\1/p' internal/build/version.go)
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

# notices prints the licence of Go, and of each module that is linked into gocc.
notices() {
	{
		echo "Go $(go env GOROOT)"
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/gocc | sort -u
	} | while read -r module folder; do
		text=$(find "$folder/" -maxdepth 1 -iname '*licen[cs]e*' -exec cat {} +)
		if [ -z "$text" ]; then
			echo "$module has no licence file" >&2
			exit 1
		fi
		printf '==== %s ====\n\n%s\n\n' "$module" "$text"
	done
}

export CGO_ENABLED=0
for system in "$@"; do
	export GOOS="${system%/*}" GOARCH="${system#*/}"
	name=gocc-$version-$GOOS-$GOARCH
	mkdir "$stage/$name"
	go build -trimpath -buildvcs=false -ldflags=-s -o "$stage/$name/" ./cmd/gocc
	for item in README.md CHANGELOG.md LICENSE docs examples; do
		[ ! -e "$item" ] || cp -R "$item" "$stage/$name/"
	done
	notices >"$stage/$name/NOTICES.txt"
	if [ "$GOOS" = windows ]; then
		archive=$out/$name.zip
		(cd "$stage" && zip -qr - "$name") >"$archive"
	else
		archive=$out/$name.tar.gz
		tar -C "$stage" -czf "$archive" "$name"
	fi
	echo "$archive"
done
