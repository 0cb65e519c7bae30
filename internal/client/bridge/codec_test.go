package bridge

import (
	"encoding/hex"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"arcade/internal/api"
	"arcade/internal/client/dialog"
	"arcade/internal/game"
)

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %#v, want %#v", what, got, want)
	}
}

// site/webtest/pack.test.ts holds the page to the same bytes.
func TestWhatThePagePacksIsRead(t *testing.T) {
	digits, err := os.ReadFile("testdata/packed.hex")
	if err != nil {
		t.Fatal(err)
	}
	packed, _ := hex.DecodeString(strings.Join(strings.Fields(string(digits)), ""))
	v, rest := unpack(packed)
	expect(t, "bytes left", len(rest), 0)
	expect(t, "scores", readList(v.items[0], readScore), []api.Score{{ID: 7, Name: "Zoë\t\n\x00", Key: -12, Witnessed: true}})
	expect(t, "a fraction", v.items[0].items[0].field("later").items[0].number, 1.5)
	expect(t, "a file", v.items[1].text(), "\x00\xff")
}

func TestAValueOfAnotherKindReadsAsZero(t *testing.T) {
	list := value{kind: listKind, items: []value{textValue("name")}}
	object := value{kind: objectKind, items: []value{textValue("name"), list}}
	expect(t, "a list as a struct", readScore(list), api.Score{})
	expect(t, "a list as a text", readScore(object), api.Score{})
	expect(t, "a list as a map", readMap(list, value.text), map[string]string{})
	expect(t, "an object as a list", readList(object, value.text), nil)
}

func textValue(text string) value { return value{kind: textKind, data: text} }

func TestAStatusIsWrittenAsJSON(t *testing.T) {
	const awkward = "\"Zoë\" \\ \x00\n</script>{[:"
	table := game.Table{Headings: []string{awkward, ""}, Rows: [][]string{{"a", "b"}, {}}, Mark: -1}
	var j jsonText
	writeStatus(&j, Status{Notice: awkward, LeftHanded: true, Prompt: &dialog.Prompt{Dialog: &game.Dialog{Tables: []game.Table{table}}}})
	var got struct {
		Notice     string
		LeftHanded bool
		Controls   []game.Control
		Prompt     struct{ Tables []game.Table }
	}
	if err := json.Unmarshal(j, &got); err != nil {
		t.Fatalf("%v in %s", err, j)
	}
	expect(t, "notice", got.Notice, awkward)
	expect(t, "flag", got.LeftHanded, true)
	expect(t, "an empty list, which is never null", got.Controls, []game.Control{})
	expect(t, "tables", got.Prompt.Tables, []game.Table{table})
}
