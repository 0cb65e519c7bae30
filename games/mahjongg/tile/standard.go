package tile

import "strings"

var standard = builtIn{name: "Standard", draw: drawStandard}

// Standard returns the Chinese set.
func Standard() *Set { return standard.get() }

// The first tile of each suit that follows the three numbered ones.
const (
	firstWind   = 31
	firstSeason = 35
	firstFlower = 39
)

// drawStandard puts each index at the top right, the one corner that a tile on
// a higher level never hides.
func drawStandard(f face, number int) {
	switch suit, rank := (number-1)/10, number%10; {
	case number >= firstFlower:
		f.stamp(flowers.picture(number-firstFlower), 0, 0, black)
		f.banner(wildNames[number-firstSeason], purple)
	case number >= firstSeason:
		f.stamp(seasons.picture(number-firstSeason), 0, 0, black)
		f.banner(wildNames[number-firstSeason], navy)
	case number >= firstWind:
		f.stamp(winds.picture(number-firstWind), 0, 0, black)
		f.stamp(windLetters.picture(number-firstWind), artSize-7, 0, red)
	case rank == 0:
		f.stamp(dragons.picture(suit), 0, 0, black)
	case suit == 2:
		if rank <= 5 {
			f.stamp(lowNumerals.picture(rank-1), 1, 0, black)
		} else {
			f.stamp(highNumerals.picture(rank-6), 1, 0, black)
		}
		f.stamp(myriad.picture(0), 4, 14, red)
		f.stamp(largeDigits.picture(rank-1), artSize-6, 0, black)
	default:
		pattern := &patterns[suit][rank-1]
		for _, pip := range pattern.pips {
			f.stamp(pattern.motif.picture(0), int(pip.x), int(pip.y), pip.ink)
		}
		f.stamp(smallDigits.picture(rank-1), artSize-4, 0, black)
	}
}

type pip struct{ x, y, ink uint8 }

// patterns are the dots and the bamboo, from one to nine.
var patterns = [2][9]struct {
	motif strip
	pips  []pip
}{{
	{greatDot, []pip{{0, 5, black}}},
	{largeDot, []pip{{7, 2, forest}, {7, 17, navy}}},
	{mediumDot, []pip{{1, 2, navy}, {9, 12, maroon}, {18, 22, forest}}},
	{mediumDot, []pip{{1, 6, navy}, {17, 6, forest}, {1, 19, forest}, {17, 19, navy}}},
	{mediumDot, []pip{{0, 6, navy}, {18, 6, forest}, {9, 14, maroon}, {0, 22, forest}, {18, 22, navy}}},
	{smallDot, []pip{{5, 2, forest}, {17, 2, forest}, {5, 15, maroon}, {17, 15, maroon}, {5, 23, maroon}, {17, 23, maroon}}},
	{smallDot, []pip{{1, 0, forest}, {11, 4, forest}, {21, 8, forest}, {5, 17, maroon}, {17, 17, maroon}, {5, 25, maroon}, {17, 25, maroon}}},
	{smallDot, []pip{
		{5, 0, navy}, {17, 0, navy}, {5, 8, navy}, {17, 8, navy},
		{5, 16, navy}, {17, 16, navy}, {5, 24, navy}, {17, 24, navy}}},
	{smallDot, []pip{
		{1, 6, navy}, {11, 6, navy}, {21, 6, navy},
		{1, 15, maroon}, {11, 15, maroon}, {21, 15, maroon},
		{1, 24, forest}, {11, 24, forest}, {21, 24, forest}}},
}, {
	{sparrow, []pip{{0, 0, black}}},
	{longStick, []pip{{13, 1, navy}, {13, 17, forest}}},
	{longStick, []pip{{13, 1, navy}, {6, 17, forest}, {20, 17, forest}}},
	{longStick, []pip{{6, 1, navy}, {20, 1, forest}, {6, 17, forest}, {20, 17, navy}}},
	{longStick, []pip{{3, 1, forest}, {21, 1, navy}, {12, 9, maroon}, {3, 17, navy}, {21, 17, forest}}},
	{longStick, []pip{{3, 1, forest}, {12, 1, forest}, {21, 1, forest}, {3, 17, navy}, {12, 17, navy}, {21, 17, navy}}},
	{shortStick, []pip{
		{12, 1, maroon},
		{3, 12, forest}, {12, 12, navy}, {21, 12, forest},
		{3, 23, forest}, {12, 23, navy}, {21, 23, forest}}},
	{eightSticks, []pip{{1, 1, forest}}},
	{shortStick, []pip{
		{3, 1, forest}, {12, 1, maroon}, {21, 1, navy},
		{3, 12, forest}, {12, 12, maroon}, {21, 12, navy},
		{3, 23, forest}, {12, 23, maroon}, {21, 23, navy}}},
}}

var wildNames = [...]string{"SUMMER", "WINTER", "SPRING", "AUTUMN", "MUM", "PLUM", "ORCHID", "BAMBOO"}

// banner names a season or a flower. Those that match have banners of one colour.
func (f face) banner(name string, ink uint8) {
	const height = 7
	f.fill(0, artSize-height, artSize, height, ink)
	var line [height - 2]string
	for _, r := range name {
		for y, row := range smallLetters.picture(strings.IndexRune(smallAlphabet, r)) {
			line[y] += "." + row
		}
	}
	f.stamp(line[:], (artSize-len(line[0])-1)/2, artSize-height+1, white)
}
