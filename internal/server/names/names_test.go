package names

import (
	"slices"
	"strings"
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
		{"O'Brien", "O’Brien"}, {"علی\u200cرضا", "علیرضا"},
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

func TestOrdinaryNamesAreAccepted(t *testing.T) {
	const list = "porn\nkill\nnazis\nadmin"
	const ordinary = "Adil Dogan,AdilDogan,adildogan,Adil Doğan,8bit Champ,8bitChamp,Rabbit Chaser,Bit Champ,Who Reads," +
		"Pomona,Pom,Pop Ornstein,Kilian,Nazlisu,Brad Minter,Koenig Gerd,Jonas Sholem,Marc Unter,Ana L.,Anu S,Wan K," +
		"O'Brien,D’Angelo,D'Acunto,N'Golo Kanté,Ka‘iulani,Keʻala,G‘ayrat,Dildora,Sa'id,Gal·la,Jean-Luc,Babitch," +
		"Łukasz Żółć,Þórður,Søren Ågård,Jürgen Weiß,Dvořák,Ştefan Țîru,Işık Çağrı,İsmail,José Muñoz,João,Siobhán," +
		"Nguyễn Thị Bích,Phúc Đặng,Ọláolúwa,Nkosazana,Shital Dikshit,Kshitij,Takeshita,Fukuda,Hui Shi Ting,Assunta,Titus," +
		"Анастасия,Мар'яна,В’ячеслав,Γιώργος,Արամ,ნინო,שרה כהן,ג׳ורג׳,محمد علي,አበበ,สมศักดิ์,ສົມພອນ,សុខា,အောင်ဆန်း," +
		"علی\u200cرضا,محمد\u200cرضا,هه\u200cژار,ژاله\u200c,ශ්\u200dරියානි,प्रिया शर्मा,সৌরভ,முருகன்,ശ്രീജ," +
		"山田 太郎,佐々木,ジョン・スミス,买买提·艾力,김민준"
	for typed := range strings.SplitSeq(ordinary, ",") {
		if name, err := Clean(typed); err != nil || name != typed {
			t.Errorf("%q gives %q, %v", typed, name, err)
		}
		if Abusive(typed, list) {
			t.Errorf("%q is called abusive", typed)
		}
	}
}

func TestDisguisedAbuseIsRefused(t *testing.T) {
	const list = "porn\nkill\nadmin\nbad word\nдурак\nکثافت"
	for _, name := range []string{
		"fu cker", "FucKing", "f'u'c'k", "fu’ck", "b.i.t.c.h", "bit ch", "BitCh", "bItChEs", "sonofabitch", "Big B1tch", "dil-do",
		"c u n t", "xcuntx", "c·u·n·t", "ass hole", "nig ger", "n1gger99", "Shit's Creek", "wh0re", "wh\u043ere",
		"Pornstar", "P0RN", "p.o.r.n", "po rn", "p'orn", "\u0440orn", "KiII", "k1l1", "adrnin", "my bad words", "ДУРАК", "کث\u200cافت",
	} {
		if !Abusive(name, list) {
			t.Errorf("%q is accepted", name)
		}
	}
}
