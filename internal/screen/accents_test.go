package screen

import "testing"

func TestEveryAccentedLetterHasAGlyphOfItsOwn(t *testing.T) {
	const letters = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿ" +
		"ĀāĂăĄąĆćČčĎďđĒēĖėĘęĚěĞğĢģĦħĪīİıĶķĹĺĻļĽľŁłŃńŇňŐőŒœŘřŚśŞşŠšŤťŪūŮůŰűŸŹźŻżŽžȘșȚț"
	seen := map[Bitmap]rune{}
	for _, r := range append(printableASCII(), []rune(letters)...) {
		if other, ok := seen[Glyph(r)]; ok {
			t.Errorf("%c is drawn as %c is", r, other)
		}
		seen[Glyph(r)] = r
	}
}

func TestInASCIIALetterLosesOnlyItsAccent(t *testing.T) {
	var got []rune
	for _, r := range "Łódź Café 漢" {
		got = append(got, ASCII(r))
	}
	if string(got) != "Lodz Cafe ?" {
		t.Errorf("got %q", string(got))
	}
}

func TestALetterAndACombiningAccentBecomeOneCharacter(t *testing.T) {
	if got := Compose("\u0301Cafe\u0301 n\u0303 q\u0301"); got != "\u0301Café ñ q\u0301" {
		t.Errorf("got %q", got)
	}
}
