VERSION := $(shell git describe --tags --always --dirty 2>/dev/null || echo development)
PREFIX = /usr/local
PLATFORMS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
# What makes a released program the same wherever it is built, and free of the C library.
RELEASE_ENV = CGO_ENABLED=0 GOFLAGS=-trimpath

.PHONY: all run install uninstall dist check test race webkit orca nginx vet lint bench soak clean bin/arcade

all: bin/arcade
	bin/arcade build

run: all
	bin/arcade serve

bin/arcade:
	go build -ldflags '-X main.version=$(VERSION)' -o $@ ./cmd/arcade

SHARE = $(DESTDIR)$(PREFIX)/share

# Under sudo, where Go is seldom on the PATH, this installs what `make` has built.
install:
	@if [ -n "$$SUDO_USER" ] && [ -f public/index.html ]; then :; else $(MAKE) all; fi
	umask 022 && mkdir -p '$(DESTDIR)$(PREFIX)/bin' '$(SHARE)/arcade' \
		'$(SHARE)/bash-completion/completions' '$(SHARE)/zsh/site-functions' '$(SHARE)/fish/vendor_completions.d'
	install -m 755 bin/arcade '$(DESTDIR)$(PREFIX)/bin/arcade'
	rm -rf '$(SHARE)/arcade/public'
	cp -R public '$(SHARE)/arcade/public' && chmod -R a+rX '$(SHARE)/arcade'
	umask 022 && bin/arcade completion bash > '$(SHARE)/bash-completion/completions/arcade'
	umask 022 && bin/arcade completion zsh > '$(SHARE)/zsh/site-functions/_arcade'
	umask 022 && bin/arcade completion fish > '$(SHARE)/fish/vendor_completions.d/arcade.fish'

uninstall:
	rm -rf '$(DESTDIR)$(PREFIX)/bin/arcade' '$(SHARE)/arcade' '$(SHARE)/bash-completion/completions/arcade' \
		'$(SHARE)/zsh/site-functions/_arcade' '$(SHARE)/fish/vendor_completions.d/arcade.fish'

dist: bin/arcade
	$(RELEASE_ENV) scripts/dist '$(VERSION)' $(PLATFORMS)

check: vet
	go test -short $$(go list ./... | grep -v -e '/e2e$$' -e '/webtest$$')
	@echo 'Left to make test: e2e/ (the built command, browsers and OpenSSH), site/webtest (node), and the long sweeps in full.'
	@echo 'Left to make lint: staticcheck, and the checks of TypeScript and CSS.'

# The end-to-end tests build the command themselves, so Go cannot know when their results are stale.
test: tools
	scripts/need chromium firefox ssh systemd-analyze
	go test -count=1 -timeout 16m -parallel 3 ./...
	@scripts/left-out

# Runs the tests of the server and the terminal under Go's race detector, which needs a C compiler.
# SQLite itself is not instrumented, because that would take most of the time.
race:
	scripts/need cc
	CGO_ENABLED=1 go test -race -gcflags='modernc.org/sqlite/lib=-race=false -d=checkptr=0' -short ./internal/server/... ./ssh/...

# Plays every game in Safari's engine, as WebKitGTK has it. That exists only on Linux.
webkit:
	scripts/need WebKitWebDriver xvfb-run xauth
	scripts/webkit

# Plays in Chromium under the Orca screen reader, and checks what it says. That exists only on Linux.
# Orca runs only once for a user, so stop your own first, or run this as another user.
orca:
	scripts/need chromium orca Xvfb xdotool dbus-daemon pgrep
	go test -count=1 -tags orca -run Orca ./e2e

# Runs a race through nginx, as docs/hosting.md sets it up.
nginx:
	scripts/need chromium ssh nginx
	PATH="$$PATH:/usr/sbin" go test -count=1 -tags nginx -run Nginx ./e2e

vet:
	@unformatted=$$(gofmt -l $$(go list -f '{{.Dir}}/*.go' ./...)); \
		test -z "$$unformatted" || { echo "not gofmt-ed: $$unformatted"; exit 1; }
	go vet -tags webkit,orca,nginx ./...
	GOOS=wasip1 GOARCH=wasm go vet ./internal/client/bridge

lint: vet tools
	go tool staticcheck ./...
	staticcheck=$$(go tool -n staticcheck) && GOOS=wasip1 GOARCH=wasm $$staticcheck ./internal/client/bridge
	npx biome ci --error-on-warnings .
	npx tsc --noEmit
	npx tsc --noEmit -p site/worker

bench: tools
	scripts/need chromium hugo
	go test -p 1 -run '^$$' -bench . -skip Soak -timeout 30m ./...

soak:
	go test -run '^$$' -bench Soak -timeout 20m ./e2e

.PHONY: tools
tools: node_modules/.package-lock.json

node_modules/.package-lock.json: package-lock.json
	scripts/need npm
	npm ci --no-audit --no-fund

clean:
	rm -rf bin dist
	git clean -fdxq public

# Solves all 65,536 Mah Jongg boards, which takes about three minutes of CPU time.
.PHONY: boards
boards: bin/arcade
	bin/arcade mahjongg solve 0-65535 | go run ./games/mahjongg/survey > bin/verdicts.txt
	mv bin/verdicts.txt games/mahjongg/verdicts.go
