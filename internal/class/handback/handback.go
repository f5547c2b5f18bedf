// Package handback packs each student's feedback into one zip, which Canvas, Moodle or Brightspace takes in one upload.
//
// A site finds the student in the name of the file, by the numbers that it put into its own download. So the names are
// made from those, and whoever has no such numbers is listed for the instructor instead.
package handback

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"time"
	"unicode"

	"example.com/umpire/internal/class/roster"
	"example.com/umpire/internal/report"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
)

// A Bundle is the feedback of a class.
type Bundle struct {
	Zip       []byte // nil if it would be empty
	Files     int
	Unsettled int      // how many of the files tell of something that awaits a person
	Unreached []string // "KEY: why", for each student who is left out
}

// Takes reports whether a site takes feedback back in a zip.
func Takes(site string) bool {
	return site == roster.Canvas || site == roster.Moodle || site == roster.Brightspace
}

// signature is the zip's comment, and so its last bytes.
const signature = "Feedback from Umpire"

// IsOurs tells what Pack made from a zip that the instructor did.
func IsOurs(content []byte) bool { return bytes.HasSuffix(content, []byte(signature)) }

// Pack gives the same bytes for the same results. It finds the feedback pages in pages, as SLUG.html.
// Strangers are the participants of Moodle whose number is also that of another's submission, by that number.
func Pack(results *result.Results, pages fs.FS, strangers map[string]string) (Bundle, error) {
	var bundle Bundle
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	fast, _ := flate.NewWriter(nil, flate.BestSpeed) // the zip is made again after every mark
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) {
		fast.Reset(w)
		return fast, nil
	})
	for _, s := range results.Submissions {
		name, obstacle := nameOf(results.Class.Site, s, strangers)
		if obstacle != "" {
			bundle.Unreached = append(bundle.Unreached, s.Student.Key+": "+obstacle)
			continue
		}
		if err := add(archive, name, s, pages); err != nil {
			return Bundle{}, err
		}
		if bundle.Files++; s.Score == nil || len(s.Waiting()) > 0 {
			bundle.Unsettled++
		}
	}
	err := errors.Join(archive.SetComment(signature), archive.Close())
	if bundle.Files > 0 {
		bundle.Zip = packed.Bytes()
	}
	return bundle, err
}

func add(archive *zip.Writer, name string, s *result.Submission, pages fs.FS) error {
	anyDay := time.Date(2000, time.January, 1, 12, 0, 0, 0, time.UTC)
	file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: anyDay})
	if err != nil {
		return err
	}
	if strings.HasSuffix(name, ".txt") {
		_, err = io.WriteString(file, report.Feedback(s))
		return err
	}
	page, err := fs.ReadFile(pages, s.Student.Slug+".html")
	if err != nil {
		return err
	}
	_, err = file.Write(page)
	return err
}

// nameOf returns the name under which the site gives a file to the student, or else why there is none.
func nameOf(site string, s *result.Submission, strangers map[string]string) (name, obstacle string) {
	switch student := s.Student; {
	case site == roster.Moodle:
		return nameInMoodle(s, strangers)
	case student.Address == "" && student.Upload == "":
		return "", `an earlier release stored these results without the download's names: run "run grade" again`
	case student.Address == "":
		return "", "handed in a text or a link, and Canvas takes a file back only in answer to a file"
	case site == roster.Canvas:
		// Canvas shows the file under the name of the student's own, so a page would open as source code.
		return safe(student.Address) + "_feedback.txt", ""
	default:
		return safe(student.Address) + "/feedback.html", ""
	}
}

// nameInMoodle keeps the download's number, for a team too. Newer releases read every number in a team assignment as a
// group's, so a member's own number could reach another team. Older ones read it as a participant's.
func nameInMoodle(s *result.Submission, strangers map[string]string) (name, obstacle string) {
	id := s.Student.ID
	if id == "" {
		return "", "Moodle gives no number to those who are in no group"
	}
	if stranger, isShared := strangers[id]; isShared {
		return "", fmt.Sprintf("%s is also the number of %s in the worksheet, to whom Moodle might give the file",
			id, printable.Quote(stranger))
	}
	owner := printable.Cut(strings.ReplaceAll(s.Name, "_", " "), 40)
	return safe(owner+"_"+id) + "_assignsubmission_file_feedback.html", ""
}

// safe keeps a name from being a path, or that of a hidden file, which the sites pass over.
func safe(name string) string {
	name = strings.Map(func(r rune) rune {
		if r == '/' || r == '\\' || unicode.IsControl(r) {
			return '-'
		}
		return r
	}, name)
	if trimmed := strings.TrimLeft(name, ".~"); trimmed != name {
		return "-" + trimmed
	}
	return name
}
