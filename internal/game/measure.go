package game

// A Measurer is [Rules] that tell a lesson more about a position than their Stats do. Measures
// are in no record or score, so they are not frozen as the rules are.
type Measurer interface {
	// Measures returns the same measures in every position.
	Measures() []Measure
}

// A Measure is a number that a lesson's goal can name.
type Measure struct {
	Name string
	// Value is called only if a lesson names the measure, so it may take some milliseconds.
	Value func() int
}

// Amount returns a measure whose value is known already.
func Amount(name string, value int) Measure { return Measure{name, func() int { return value }} }

// Fact returns a measure that is 1 for yes and 0 for no.
func Fact(name string, holds bool) Measure { return Amount(name, Flag(name, holds).Value) }
