VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo development)

.PHONY: all run test lint bench clean bin/arcade

all: bin/arcade
	bin/arcade build

run: all
	bin/arcade serve

bin/arcade:
	go build -ldflags '-X main.version=$(VERSION)' -o $@ ./cmd/arcade

# The end-to-end tests build the command themselves, so Go cannot know when their results are stale.
test: tools
	scripts/need chromium ssh
	go test -count=1 -timeout 14m ./...

lint: tools
	@unformatted=$$(gofmt -l $$(go list -f '{{.Dir}}/*.go' ./...) games/*/wasm); \
		test -z "$$unformatted" || { echo "not gofmt-ed: $$unformatted"; exit 1; }
	go vet ./...
	GOOS=wasip1 GOARCH=wasm go vet ./games/*/wasm ./internal/bridge
	go tool staticcheck ./...
	staticcheck=$$(go tool -n staticcheck) && GOOS=wasip1 GOARCH=wasm $$staticcheck ./games/*/wasm ./internal/bridge
	npx biome ci --error-on-warnings .
	npx tsc --noEmit
	npx tsc --noEmit -p site/worker

bench: tools
	scripts/need chromium hugo
	go test -p 1 -run '^$$' -bench . -timeout 30m ./...

.PHONY: tools
tools: node_modules/.package-lock.json

node_modules/.package-lock.json: package-lock.json
	scripts/need npm
	npm ci --no-audit --no-fund

clean:
	rm -rf bin
	git clean -fdxq public

# Solves all 65,536 Mah Jongg boards, which takes about three minutes of CPU time.
.PHONY: boards
boards: bin/arcade
	bin/arcade mahjongg solve 0-65535 | go run ./games/mahjongg/survey > bin/verdicts.txt
	mv bin/verdicts.txt games/mahjongg/verdicts.go
