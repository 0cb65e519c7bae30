package names

import (
	"slices"
	"testing"
)

func TestANameMustShowAllOfItself(t *testing.T) {
	for _, typed := range []string{"", " ", "\u3164", "bob\u3164", "bob\ufe0f", "b\u034fob", "\u115f\u1160", "\uffa0", "bob\u200b", "\u0301", "bob\U000e0100", "bob (guest)"} {
		if name, err := Clean(typed); err == nil {
			t.Errorf("%+q passes as %+q", typed, name)
		}
	}
	for typed, want := range map[string]string{" Zoe\u0308 ": "Zoë", "李雷": "李雷", "अनु": "अनु", "Ann-B. 2": "Ann-B. 2", "한나": "한나"} {
		if name, err := Clean(typed); name != want {
			t.Errorf("%+q gives %+q, %v", typed, name, err)
		}
	}
}

func TestLookAlikesAreOneName(t *testing.T) {
	same := func(a, b string) bool {
		return slices.ContainsFunc(Keys(a), func(key string) bool { return slices.Contains(Keys(b), key) })
	}
	for _, pair := range [][2]string{
		{"Bob", "bob"}, {"bob", "b\u043eb"}, {"bob", "\u0412\u041e\u0412"}, {"Bob", "\u0412ob"}, {"bob", "B0B"}, {"bob", "ｂｏｂ"},
		{"Ian", "ian"}, {"Ian", "lan"}, {"Bill", "BiII"}, {"Ann B", "ann  b"}, {"Tom", "Torn"}, {"TOM", "Torn"}, {"Zoë", "ZOE\u0308"},
	} {
		if !same(pair[0], pair[1]) {
			t.Errorf("%+q are two names", pair)
		}
	}
	for _, pair := range [][2]string{{"Bob", "Rob"}, {"Zoë", "Zoe"}, {"Ann", "Ann2"}, {"李雷", "李明"}} {
		if same(pair[0], pair[1]) {
			t.Errorf("%+q are one name", pair)
		}
	}
}

func TestOnlyPlainAbuseIsRefused(t *testing.T) {
	const list = "# ours\r\nBad Word # and why\r\n\r\nadmin"
	for want, names := range map[bool][]string{
		true:  {"fuck", "xXFuckXx", "f.u.c.k", "fu\u0441k", "Sh1t", "BigShit", "nazi88", "the_ADMIN", "adm1n", "ADMlN", "\u0430dmin", "bad-word"},
		false: {"Cassandra", "Dick", "Nazir", "Yamashita", "Scunthorpe", "Hancock", "Sussex", "Analise", "ours", "Zoë", "李雷", "455", "P45"},
	} {
		for _, name := range names {
			if Abusive(name, list) != want {
				t.Errorf("%q: abusive should be %t", name, want)
			}
		}
	}
}
