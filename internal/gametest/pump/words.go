package pump

import (
	"strconv"

	"arcade/internal/game"
)

// A narrator plays the balloon in words.
type narrator struct {
	balloon *balloon
	told    int // the air that the player last heard of
}

func (v *balloonView) NewNarrator() game.Narrator { return &narrator{v.balloon, v.air} }

func (n *narrator) Commands() []game.Command {
	return []game.Command{{Name: "pump", Short: "p", Args: "[N]", Help: "Pumps once, or N times, and then a second passes.", Do: n.pump}}
}

func (n *narrator) pump(turn game.Turn, args []string) (string, error) {
	times, err := game.Times(args)
	if err != nil {
		return "", err
	}
	for range times {
		if _, err := turn.Play("pump"); err != nil {
			return "", err
		}
		if n.balloon.outcome != game.Playing {
			break
		}
	}
	turn.Step()
	return "", nil
}

func (n *narrator) Look() string {
	return "The balloon holds " + strconv.Itoa(n.balloon.air) + " of " + strconv.Itoa(n.balloon.size) + " puffs."
}

func (n *narrator) Changes() string {
	if n.balloon.air == n.told {
		return ""
	}
	n.told = n.balloon.air
	return "Now " + game.Count(n.told, "puff", "puffs") + "."
}
