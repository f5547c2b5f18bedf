// Package copies finds the submissions whose code is the same but for comments, layout and names.
//
// Each file is cut into tokens, without its comments and white space. The names that the student chose are replaced by
// numbers, in the order in which each function first uses them, and the file is hashed. The sorted hashes of its files
// are a submission's fingerprint, and equal fingerprints meet in a map, so no two submissions are ever compared.
//
// A false accusation is worse than a missed copy. So the whole of the code must agree, and enough of it must be the
// students' own and not the starter's. Anything subtler is left to JPlag, Dolos and MOSS, for which [Layout] is.
package copies

import (
	"crypto/sha256"
	"slices"
	"strings"

	"example.com/umpire/internal/result"
)

// Fewer tokens of their own than this, two students may well write alike.
const minTokens = 100

// A Submission is the code of one student.
type Submission struct {
	Key, Slug string // as in [result.Student]
	Team      string // equal for those who may share their code
	Files     []result.Source
	Partial   bool // there is more code than Files, so it is not known to equal any other
}

// A Finder is given one submission after another, and keeps only their fingerprints.
type Finder struct {
	starter starter
	groups  []*group
	byPrint map[string]*group
}

type group struct {
	result.Copies
	teams map[string]bool
}

// NewFinder takes the code that every student was given, if any.
func NewFinder(starter []result.Source) *Finder {
	return &Finder{starter: newStarter(starter), byPrint: map[string]*group{}}
}

// Add takes the next submission.
func (f *Finder) Add(s Submission) {
	fingerprint, tokens := f.fingerprint(s.Files)
	if s.Partial || tokens < minTokens {
		return
	}
	g := f.byPrint[fingerprint]
	if g == nil {
		g = &group{Copies: result.Copies{Tokens: tokens}, teams: map[string]bool{}}
		f.byPrint[fingerprint], f.groups = g, append(f.groups, g)
	}
	g.Students, g.Tokens, g.teams[s.Team] = append(g.Students, s.Key), min(g.Tokens, tokens), true
}

// Copies lists what was found, with the longest code first.
func (f *Finder) Copies() []result.Copies {
	var found []result.Copies
	for _, g := range f.groups {
		if len(g.teams) > 1 {
			found = append(found, g.Copies)
		}
	}
	slices.SortStableFunc(found, func(a, b result.Copies) int { return b.Tokens - a.Tokens })
	return found
}

// fingerprint also counts the tokens that are not the starter's. A file that is there twice counts once.
func (f *Finder) fingerprint(sources []result.Source) (fingerprint string, ownTokens int) {
	var files [][]token
	for _, source := range sources {
		files = append(files, tokensOf(source))
	}
	own := ownNames(files)
	var hashes []string
	seen := map[string]bool{}
	for _, tokens := range files {
		if len(tokens) == 0 || f.starter.hasFile(tokens) {
			continue
		}
		if hash := hashOf(own.numbered(tokens)); !seen[hash] {
			seen[hash], hashes = true, append(hashes, hash)
			ownTokens += f.starter.countOthers(tokens)
		}
	}
	slices.Sort(hashes)
	return hashOf(hashes), ownTokens
}

func hashOf(words []string) string {
	sum := sha256.Sum256([]byte(strings.Join(words, "\x00")))
	return string(sum[:])
}
