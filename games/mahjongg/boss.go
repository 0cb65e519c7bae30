package mahjongg

import (
	"strings"

	"arcade/internal/screen"
)

// listing is what the boss sees. It is only a picture: any key brings the game back.
const listing = `C:\OFFICE>dir

 Volume in drive C is ACCOUNTS
 Directory of  C:\OFFICE

.            <DIR>      1-04-88   9:02a
..           <DIR>      1-04-88   9:02a
BUDGET   WK1    48213  11-14-88   4:51p
FORECAST WK1    31744  11-15-88   8:07a
OVERTIME WK1    92160  11-15-88  11:48p
MINUTES  DOC    12288  11-16-88  10:15a
MEMO     DOC     2048  11-16-88   2:30p
CLIENTS  DBF   183302  11-17-88   9:41a
INVOICES DBF   240871  11-17-88   5:26p
REPORT   DOC    65536  11-18-88   7:12a
       10 File(s)   8314880 bytes free

C:\OFFICE>_`

func drawBoss(g *screen.Grid, width, height int) {
	style := screen.Style{Fg: 0xaaaaaa, Bg: screen.Black}
	g.Reset(width, height, style)
	for y, line, rest := 0, "", listing; rest != ""; y++ {
		line, rest, _ = strings.Cut(rest, "\n")
		g.Text(0, y, line, style)
	}
}

// paintBoss draws the listing on a grid, and prints that.
func paintBoss(c *screen.Canvas, text *screen.Grid) {
	drawBoss(text, 80, 25)
	c.Print(text)
	c.Stretch = 2.4 // as 640x200 was on a monitor
}
