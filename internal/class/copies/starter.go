package copies

import (
	"strings"

	"example.com/umpire/internal/result"
)

// Students write between the starter's lines, so it is recognised in pieces. A piece takes this many tokens in a row:
// a few as they were given, or more if their names were changed.
const (
	pieceAsGiven = 4
	pieceRenamed = 12
)

// A starter is the code that every student was given.
type starter struct {
	files  map[string]bool // by the hash of their shape
	pieces map[string]bool
}

func newStarter(sources []result.Source) starter {
	s := starter{files: map[string]bool{}, pieces: map[string]bool{}}
	for _, source := range sources {
		tokens := tokensOf(source)
		s.files[hashOf(shapeOf(tokens))] = true
		eachPiece(tokens, func(piece string, _, _ int) { s.pieces[piece] = true })
	}
	return s
}

func (s starter) hasFile(tokens []token) bool {
	return len(s.files) > 0 && s.files[hashOf(shapeOf(tokens))]
}

// countOthers counts the tokens that lie in no piece of the starter.
func (s starter) countOthers(tokens []token) int {
	others := len(tokens)
	if len(s.pieces) == 0 {
		return others
	}
	given := make([]bool, len(tokens))
	eachPiece(tokens, func(piece string, from, to int) {
		for at := from; at < to && s.pieces[piece]; at++ {
			if !given[at] {
				given[at], others = true, others-1
			}
		}
	})
	return others
}

func eachPiece(tokens []token, visit func(piece string, from, to int)) {
	slide := func(words []string, length int) {
		for to := length; to <= len(words); to++ {
			visit(strings.Join(words[to-length:to], "\x00"), to-length, to)
		}
	}
	texts := make([]string, len(tokens))
	for i, t := range tokens {
		texts[i] = t.text
	}
	slide(texts, pieceAsGiven)
	slide(shapeOf(tokens), pieceRenamed)
}

// shapeOf makes all names alike.
func shapeOf(tokens []token) []string {
	shape := make([]string, len(tokens))
	for i, t := range tokens {
		if !t.isName {
			shape[i] = t.text
		}
	}
	return shape
}
