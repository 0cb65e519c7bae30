package bridge

import (
	"strings"
	"testing"
)

func TestAToolChangesOnePreferenceAndKeepsTheOtherSettings(t *testing.T) {
	b := browser{"quix": {"settings": "arcade settings 1\nkey pause F2\nfuture line\n"}}
	expect(t, "the problem", b.engine().Prefer("quix", "bell", "off"), "")
	for _, line := range []string{"preference bell off\n", "key pause F2\n", "future line\n"} {
		expect(t, "the settings have "+line, strings.Contains(b["quix"]["settings"], line), true)
	}
}

func TestAToolIsToldWhyAPreferenceCannotBeSet(t *testing.T) {
	const newer = "arcade settings 99\nsomething\n"
	b := browser{"quix": {"settings": newer}}
	for _, c := range []struct{ game, value, want string }{
		{"quix", "off", "newer"}, {"quix", "loud", "loud"}, {"pong", "off", "pong"},
	} {
		if problem := b.engine().Prefer(c.game, "bell", c.value); !strings.Contains(problem, c.want) {
			t.Errorf("%s, %s: the problem is %q, which lacks %q", c.game, c.value, problem, c.want)
		}
	}
	expect(t, "the settings", b["quix"]["settings"], newer)
}
