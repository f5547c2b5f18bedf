package roster

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/umpire/internal/archive"
	"example.com/umpire/internal/printable"
)

var (
	// The groups of each are the name with the mark of lateness, the user, the attachment, and a file or else a text entry.
	canvasPatterns = sync.OnceValue(func() []*regexp.Regexp {
		const rest = `_(?:(\d+)_(.+)|((?:text|link)\.html))$`
		return []*regexp.Regexp{
			regexp.MustCompile(`^((?:LATE_)?anon)_([0-9A-Za-z]*[0-9a-z][0-9A-Za-z]*)` + rest),
			regexp.MustCompile(`^(.*?)_([1-9]\d*)` + rest),
		}
	})
	canvasLate = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(.*?_LATE)_(\d+)_(\d+)_(.+)()$`) })
	repeated   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(.+?)(?:-\d{1,3})+(\.\w+)$`) })
)

// upload is what Canvas's name for a file says.
type upload struct {
	node
	student, user, attachment, file string
	late                            bool
}

func parseUpload(n node) (u upload, ok bool) {
	for _, pattern := range append([]*regexp.Regexp{canvasLate()}, canvasPatterns()...) {
		if m := pattern.FindStringSubmatch(n.name); m != nil {
			name := strings.TrimSuffix(strings.TrimSuffix(strings.TrimPrefix(m[1], "LATE_"), "_LATE"), "_late")
			return upload{n, name, m[2], m[3], m[4] + m[5], name != m[1]}, true
		}
	}
	return upload{}, false
}

// isCanvas asks for more than one name that fits, since people also put numbers in names: ann_2026_10_dice.zip.
func isCanvas(nodes []node) bool {
	var uploads []upload
	others := 0
	for _, n := range nodes {
		if u, ok := parseUpload(n); ok && !n.folder {
			uploads = append(uploads, u)
		} else if !ok && !isDocument(n) {
			others++
		}
	}
	if len(uploads) < max(others, 1) {
		return false
	}
	differ := func(field func(upload) string) bool {
		return slices.ContainsFunc(uploads, func(u upload) bool { return field(u) != field(uploads[0]) })
	}
	return len(uploads) == 1 || differ(func(u upload) string { return u.user }) ||
		differ(func(u upload) string { return u.attachment }) && !differ(func(u upload) string { return u.student })
}

func (c *Class) readCanvas(nodes []node) {
	for _, files := range c.group(nodes, func(n node) string { u, _ := parseUpload(n); return u.user }) {
		uploads := make([]upload, len(files))
		for i, n := range files {
			uploads[i], _ = parseUpload(n)
		}
		// The latest first: attachments are numbered in order.
		slices.SortStableFunc(uploads, func(a, b upload) int {
			return cmp.Or(len(b.attachment)-len(a.attachment), strings.Compare(b.attachment, a.attachment))
		})
		c.Students = append(c.Students, canvasStudent(uploads))
	}
}

func canvasStudent(uploads []upload) Student {
	first := uploads[0]
	s := Student{Key: first.student + "_" + first.user, Name: cmp.Or(first.student, first.user), ID: first.user}
	if first.student == "anon" {
		s.Name = s.Key
	}
	sharing, taken := map[string]int{}, map[string]bool{}
	for _, u := range uploads {
		sharing[withoutRepeat(u.file)]++
	}
	for _, u := range uploads {
		s.Late = s.Late || u.late
		p, original := part{node: u.node, name: u.file}, withoutRepeat(u.file)
		// A Java class has no hyphen in its name. But part-1.java and part-2.java are two files.
		if extension(original) == ".java" && (sharing[original] == 1 || strings.IndexFunc(original, unicode.IsUpper) == 0) {
			p.name = original
		} else if sharing[original] == 1 && original != u.file {
			p.original = original
		}
		if taken[p.name] {
			s.Notes = append(s.Notes, fmt.Sprintf("%s is left out: there is a later upload of %s", printable.Quote(u.name), printable.Quote(p.name)))
			continue
		}
		if taken[p.name] = true; p.name != u.file {
			s.Notes = append(s.Notes, renamed(u.file, p.name))
		}
		s.parts = append(s.parts, p)
	}
	return s
}

// withoutRepeat drops the "-1" that Canvas adds to a file that is uploaded again.
func withoutRepeat(name string) string { return repeated().ReplaceAllString(name, "$1$2") }

func renamed(from, to string) string {
	return fmt.Sprintf("%s is read as %s: Canvas numbers a file that is uploaded again", printable.Quote(from), printable.Quote(to))
}

// restoreNames settles whether "utils-1.py" is a repeated upload or a real name: it is
// given its original name back if that is "main", or if another file refers to it so.
func restoreNames(dir string, parts []part) (notes []string, err error) {
	const maxSource, maxFiles = 1 << 20, 100
	if len(parts) > maxFiles {
		return nil, nil
	}
	var sources [][]byte
	if slices.ContainsFunc(parts, func(p part) bool { return p.original != "" }) {
		for _, p := range parts {
			if !isDocument(p.node) && !archive.IsZip(p.name) {
				source, _ := p.content(maxSource) // what cannot be read as source refers to nothing
				sources = append(sources, source)
			}
		}
	}
	for _, p := range parts {
		target := filepath.Join(dir, p.original)
		if p.original == "" || p.folder || archive.IsZip(p.name) || archive.IsLitter(p.name) || freeName(target) != target {
			continue
		}
		module := regexp.QuoteMeta(stem(p.original))
		use := regexp.MustCompile(`(?m)^\s*(import|from)\s+([\w.]+\s*,\s*)*\.?` + module + `\b|` +
			`["'<]\.?/?` + module + regexp.QuoteMeta(path.Ext(p.original)) + `["'>]|["']\./` + module + `["']`)
		if strings.EqualFold(stem(p.original), "main") || slices.ContainsFunc(sources, use.Match) {
			if err := os.Rename(filepath.Join(dir, p.name), target); err != nil {
				return nil, err
			}
			notes = append(notes, renamed(p.name, p.original))
		}
	}
	return notes, nil
}
