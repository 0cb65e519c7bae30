.PHONY: all bin/arcade
all: bin/arcade
bin/arcade:
	go build -o $@ ./cmd/arcade
