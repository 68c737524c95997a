export CGO_ENABLED := 0
# With this the build, the tests and the release's archive share what Go has compiled.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

GOTESTSUM := go run gotest.tools/gotestsum@v1.13.0

.PHONY: build test tools lint bench dist

build:
	go build -o build/gocc ./cmd/gocc

# Installs what it can of the outside tools, runs every test, and lists those that were skipped.
test:
	@test/install-tools.sh || true
	@mkdir -p build
	$(GOTESTSUM) --format pkgname --format-hide-empty-pkg --jsonfile build/tests.json -- -vet=off -count=1 -timeout 30m ./...
	CGO_ENABLED=1 go test -race -vet=off -gcflags=all='-N -l -dwarf=false' -count=1 -run 'Concurrent|Cancellation' .

tools:
	test/install-tools.sh

lint:
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go mod tidy -diff
	go vet ./...
	linter=$$(test/install-tools.sh --linter) && "$$linter" run ./...

# make bench ROWS='small hashcat' runs the rows whose names start so.
bench:
	@test/install-tools.sh blender-data || true
	go run ./test/bench $(ROWS)
	$(if $(ROWS),,go run ./test/compare -nvcc test/bench/kernels)

# Builds an archive for each system, in dist/.
dist:
	cmd/gocc/dist.sh dist
