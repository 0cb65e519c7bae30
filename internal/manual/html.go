package manual

import (
	"bytes"

	"golang.org/x/net/html"
)

// HTMLText returns what raw HTML says once its tags are obeyed, with single spaces.
// A picture says what describe makes of its alternative text.
func HTMLText(raw []byte, describe func(alt string) string) string {
	var text bytes.Buffer
	tokens := html.NewTokenizer(bytes.NewReader(raw))
	for tokens.Next() != html.ErrorToken {
		switch token := tokens.Token(); {
		case token.Type == html.TextToken:
			text.WriteString(token.Data + " ")
		case token.Type == html.StartTagToken && (token.Data == "style" || token.Data == "script"):
			tokens.Next()
		case token.Data == "img":
			for _, a := range token.Attr {
				if a.Key == "alt" {
					text.WriteString(describe(a.Val) + " ")
				}
			}
		}
	}
	return Squeeze(text.Bytes())
}
