package class

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	"example.com/umpire/internal/class/handback"
	"example.com/umpire/internal/class/roster"
	"example.com/umpire/internal/files/atomicfile"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/spell"
)

const returnName = "return.zip"

// handBack writes the zip of feedback, from the pages that have just been written.
// Where there can be none, an earlier one must not stay to be uploaded.
func (f *folder) handBack(results *result.Results, strangers map[string]string) (bundle handback.Bundle, err error) {
	if results.Class.Shard == nil && handback.Takes(results.Class.Site) {
		if bundle, err = handback.Pack(results, os.DirFS(f.path("feedback")), strangers); err != nil {
			return bundle, err
		}
	}
	if bundle.Zip != nil {
		return bundle, atomicfile.Refresh(f.path(returnName), bundle.Zip)
	}
	if earlier, _ := os.ReadFile(f.path(returnName)); handback.IsOurs(earlier) { // there may be none
		return bundle, os.Remove(f.path(returnName))
	}
	return bundle, nil
}

func (s *Summary) printHandBack(w io.Writer) {
	class, bundle, pages := s.Results.Class, s.returned, filepath.Join(s.dir, "feedback")
	if class.Site != "" && class.Shard == nil && !handback.Takes(class.Site) {
		fmt.Fprintf(w, "\nFeedback: no zip is made for %s, so send each student their page from %s\n", class.Site, pages)
	}
	if bundle.Files > 0 {
		fmt.Fprintf(w, "\nFeedback: %s, with %s to upload to %s\n",
			filepath.Join(s.dir, returnName), spell.Count(bundle.Files, "file"), class.Site)
	}
	if bundle.Unsettled > 0 {
		fmt.Fprintf(w, "  Do not upload it yet: something awaits a person in %d of them.\n", bundle.Unsettled)
	}
	switch hasWorksheet := s.book != nil && s.book.Site == roster.Moodle; {
	case hasWorksheet && !s.book.TakesComments():
		fmt.Fprintln(w, `  The worksheet got no comments, since no column "Feedback comments" was found in it.`)
	case !hasWorksheet && class.Site == roster.Moodle && bundle.Files > 0:
		fmt.Fprintln(w, "  If students handed in as teams, first add --gradebook with the worksheet, to check the numbers.")
	}
	list(w, "Not in "+returnName+", so send them their page from "+pages, bundle.Unreached)
}
