package class

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"example.com/umpire/internal/class/gradebook"
	"example.com/umpire/internal/class/handback"
	"example.com/umpire/internal/class/overrides"
	"example.com/umpire/internal/report"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/text/printable"
	"example.com/umpire/internal/text/spell"
)

// A Summary is what a grading or a merge has written.
type Summary struct {
	Results *result.Results

	dir        string
	book       *gradebook.Book
	filled     gradebook.Result
	filledPath string
	returned   handback.Bundle
}

// Print lists the scores, all that needs the instructor, and where the reports are.
func (s *Summary) Print(w io.Writer) {
	r := s.Results
	report.Heading(w, r)
	var scores, waiting, resubmitted, strays []string
	for _, sub := range r.Submissions {
		line := sub.Student.Key + ": " + report.Total(sub)
		if sub.Student.Late && sub.Late == nil {
			line += " (late)"
		}
		if sub.Problem != "" && sub.Score != nil {
			line += "; " + strings.TrimSuffix(firstLine(sub.Problem), ":")
		}
		scores = append(scores, line)
		if open := sub.Waiting(); len(open) > 0 {
			waiting = append(waiting, sub.Student.Key+": "+describeWaiting(sub, open))
		}
		if sub.Late.Waits() {
			waiting = append(waiting, sub.Student.Key+": "+sub.Late.Reason)
		}
		for _, marked := range sub.AllHandMarks() {
			if marked.Mark.Resubmitted {
				resubmitted = append(resubmitted, sub.Student.Key+": "+marked.Item)
			}
		}
	}
	for _, stray := range r.Class.Strays {
		strays = append(strays, stray.Name+": "+stray.Reason)
	}
	list(w, spell.Count(len(scores), "student"), scores)
	list(w, "Notes", r.Class.Notes)
	if suspicion := r.Suspicion(); suspicion != "" {
		list(w, "A case may be unfair", strings.Split(suspicion, "\n"))
	}
	list(w, "Files that belong to nobody", strays)
	list(w, "Need a person", waiting)
	if strings.Contains(strings.Join(waiting, ""), " with --") {
		fmt.Fprintln(w, "  Such a flag holds for the whole class, unless --student comes with it. The report shows how.")
	}
	list(w, "Resubmitted since these were marked by hand", resubmitted)
	s.printContests(w)
	s.printCopies(w)
	s.PrintGradebook(w)
	s.printHandBack(w)
	fmt.Fprintf(w, "\nReport: %s\n", filepath.Join(s.dir, "index.html"))
	if shard := r.Class.Shard; shard != nil {
		fmt.Fprintf(w, "This is shard %d/%d: merge all of them with \"run report\".\n", shard.Index, shard.Of)
	} else {
		fmt.Fprintf(w, "Hand marks: %s\n", filepath.Join(s.dir, overrides.FileName))
		fmt.Fprintf(w, "To mark in the browser: run review %s\n", printable.ShellWord(s.dir))
	}
}

func describeWaiting(s *result.Submission, open []*result.Case) string {
	if s.Problem != "" && s.Cases[0] == open[0] {
		return firstLine(s.Problem)
	}
	var names []string
	for _, c := range open {
		names = append(names, c.Name)
	}
	return printable.Cut(strings.Join(names, ", "), 160)
}

func firstLine(text string) string {
	line, _, _ := strings.Cut(text, "\n")
	return line
}

// PrintGradebook accounts for every student on either side of a gradebook, if one was filled.
func (s *Summary) PrintGradebook(w io.Writer) {
	if s.book == nil {
		return
	}
	fmt.Fprintf(w, "\nGradebook: %s, with %s in the column %s\n",
		printable.Line(s.filledPath), spell.Count(len(s.filled.Filled), "grade"), printable.Quote(s.book.Column))
	var replaced []gradebook.Entry
	for _, entry := range s.filled.Filled {
		if entry.Note != "" {
			replaced = append(replaced, entry)
		}
	}
	listEntries(w, "Late or adjusted", s.filled.Changed)
	listEntries(w, "Cells that held another grade", replaced)
	listEntries(w, "Cells left as they were, since something awaits a person", s.filled.Review)
	listEntries(w, "Excused, and left so", s.filled.Excused)
	listEntries(w, "Cells left as they were, since the site would take no grade there", s.filled.Locked)
	listEntries(w, "Only this member of a group is known", s.filled.OthersUnknown)
	if len(s.filled.OthersUnknown) > 0 {
		fmt.Fprintln(w, `  To fill in the others, write each student's group in a column of the gradebook, such as "Notes".`)
	}
	listEntries(w, "In the gradebook, but with no submission", s.filled.NoSubmission)
	listEntries(w, "Graded, but not in the gradebook", s.filled.NoRow)
}

func listEntries(w io.Writer, title string, entries []gradebook.Entry) {
	var lines []string
	for _, entry := range entries {
		line := entry.Name
		if line == "" {
			line = entry.ID
		} else if entry.ID != "" {
			line += " (" + entry.ID + ")"
		}
		if entry.Note != "" {
			line += ": " + entry.Note
		}
		lines = append(lines, line)
	}
	list(w, title, lines)
}

func list(w io.Writer, title string, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintf(w, "\n%s:\n", title)
	}
	for _, line := range lines {
		fmt.Fprintf(w, "  %s\n", printable.Line(line))
	}
}
