package archive

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

const (
	maxNameBytes = 255 // what file systems allow
	maxPathBytes = 700 // leaves room for the destination within macOS's 1,024
)

// cleanName turns an entry's name into a relative path with slashes, or gives the reason why it is none.
func cleanName(raw string) (name, reason string) {
	if !utf8.ValidString(raw) {
		// The zip format's own encoding, in which every byte is a character.
		raw, _ = charmap.CodePage437.NewDecoder().String(raw)
	}
	name = norm.NFC.String(strings.ReplaceAll(raw, `\`, "/"))
	parts := strings.Split(name, "/")
	hasDrive := len(parts[0]) == 2 && parts[0][1] == ':'
	if strings.HasPrefix(name, "/") || hasDrive || slices.Contains(parts, "..") {
		return name, "has a path that leaves the folder"
	}
	name = path.Clean(name)
	switch {
	case len(name) > maxPathBytes || slices.ContainsFunc(parts, func(p string) bool { return len(p) > maxNameBytes }):
		reason = fmt.Sprintf("is too long a name: the limits are %d bytes for a name and %d for a path", maxNameBytes, maxPathBytes)
	case IsLitter(name):
	case name == "." || strings.ContainsFunc(name, unicode.IsControl) || !filepath.IsLocal(filepath.FromSlash(name)):
		reason = "is not a name that a file can have"
	}
	return name, reason
}

// IsLitter reports whether a slash-separated path is, or lies in, something
// that a system, an editor or a tool left beside a person's work.
func IsLitter(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		switch strings.ToLower(part) {
		case "__macosx", ".ds_store", "icon\r", "thumbs.db", "desktop.ini",
			".git", ".svn", ".hg", ".idea", ".vscode", ".vs", ".settings", ".metadata", ".gradle",
			"__pycache__", ".venv", "venv", ".mypy_cache", ".pytest_cache", ".ipynb_checkpoints", ".history":
			return true
		}
		if strings.HasPrefix(part, "._") || strings.HasPrefix(part, ".#") || strings.HasPrefix(part, "~$") {
			return true
		}
	}
	return strings.Contains("/"+name+"/", "/node_modules/.bin/")
}
