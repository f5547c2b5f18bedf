package copies

import (
	"path"
	"strings"

	"example.com/umpire/internal/program"
	"example.com/umpire/internal/program/source"
)

// A dialect is what must be known of a language to cut it into tokens. Of one that a suite adds, only the
// name is known, from its files' extension. Its comments and names then count as they stand.
type dialect struct {
	name     string
	syntax   source.Syntax
	keywords map[string]bool // nil if they are not known
}

const (
	everywhere = "break continue else for if return "
	likeC      = everywhere + "case const default switch "
	// C and C++ share their headers. A word of C++ that names a variable in C can only hide a copy.
	ofC = likeC + "auto bool catch char class delete do double enum extern false float goto inline int long namespace " +
		"new nullptr operator private protected public short signed sizeof static struct template this throw true try " +
		"typedef typename union unsigned using virtual void volatile while NULL cin cout cerr endl"
)

// keywords also hold the built-in types and constants, which nobody renames.
var keywords = map[string]string{
	"c": ofC, "c++": ofC,
	"java": likeC + "abstract assert boolean byte catch char class do double enum extends false final finally float " +
		"implements import instanceof int interface long new null package private protected public short static super " +
		"synchronized this throw throws true try var void while",
	"python": everywhere + "False None True and as assert async await class def del elif except finally from global " +
		"import in is lambda nonlocal not or pass raise try while with yield",
	"go": likeC + "bool byte chan defer error false float64 func go goto import int int64 interface map nil package " +
		"range rune select string struct true type var",
	"javascript": likeC + "async await catch class delete do export extends false finally function import in " +
		"instanceof let new null of static super this throw true try typeof undefined var void while yield",
}

func dialectOf(file string) dialect {
	l := program.BuiltIn().Of(file)
	if l == nil {
		return dialect{name: strings.ToLower(path.Ext(file))}
	}
	d := dialect{name: l.Name, syntax: l.Syntax, keywords: map[string]bool{}}
	for word := range strings.FieldsSeq(keywords[l.Name]) {
		d.keywords[word] = true
	}
	return d
}
