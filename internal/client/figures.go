package client

import (
	"arcade/internal/client/cabinet"
	"arcade/internal/client/player"
)

// forFigures returns the configuration of a cabinet that plays with the player's keys
// and preferences, and stores nothing but the lessons that are passed.
func forFigures(config cabinet.Config) cabinet.Config {
	config.Storage = player.ForFigures(config.Storage)
	config.Games, config.StorageOf, config.Introduce = nil, nil, false
	return config
}
