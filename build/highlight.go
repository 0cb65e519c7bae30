package build

import (
	"bytes"
	"cmp"
	"strings"
	"sync"

	"github.com/alecthomas/chroma/v2"
	"github.com/alecthomas/chroma/v2/lexers"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/util"
)

// maxHighlighted is the size of the largest block that is coloured. Lexers backtrack, so a longer one could take minutes.
const maxHighlighted = 16 << 10

// tokenClasses are coloured by site/css/code.css. A token takes its own, or else that of the nearest kind above it.
var tokenClasses = map[chroma.TokenType]string{
	chroma.Comment: "comment", chroma.GenericPrompt: "comment",
	chroma.Keyword: "keyword", chroma.OperatorWord: "keyword", chroma.CommentPreproc: "keyword",
	chroma.LiteralString: "string", chroma.GenericInserted: "string",
	chroma.LiteralNumber: "number", chroma.KeywordConstant: "number", chroma.NameConstant: "number",
	chroma.NameFunction: "name", chroma.NameClass: "name", chroma.NameBuiltin: "name", chroma.NameTag: "name",
	chroma.NameAttribute: "name", chroma.GenericHeading: "name", chroma.GenericSubheading: "name",
	chroma.GenericDeleted: "deleted",
}

// lexersByName spares chroma trying every file pattern each time that it meets a name that it lacks.
var lexersByName sync.Map

// lexerFor returns nil if a block's language is unknown. That may have options after it, as in "rust,ignore".
func lexerFor(language string) chroma.Lexer {
	if end := strings.IndexAny(language, ",{:"); end >= 0 {
		language = language[:end]
	}
	if language == "" {
		return nil
	}
	found, ok := lexersByName.Load(language)
	if !ok {
		found = lexers.Get(language)
		lexersByName.Store(language, found)
	}
	lexer, _ := found.(chroma.Lexer)
	return lexer
}

func highlight(w util.BufWriter, language string, code []byte) {
	if lexer := lexerFor(language); lexer != nil && len(code) <= maxHighlighted {
		tokens, _ := chroma.Tokenise(chroma.Coalesce(lexer), nil, string(code))
		for _, token := range tokens {
			rest, same := bytes.CutPrefix(code, []byte(token.Value))
			if !same { // a lexer may drop or add text, and the block must not
				break
			}
			class := cmp.Or(tokenClasses[token.Type], tokenClasses[token.Type.SubCategory()], tokenClasses[token.Type.Category()])
			if class != "" {
				w.WriteString(`<span class="` + class + `">`)
			}
			html.DefaultWriter.RawWrite(w, []byte(token.Value))
			if class != "" {
				w.WriteString("</span>")
			}
			code = rest
		}
	}
	html.DefaultWriter.RawWrite(w, code)
}
