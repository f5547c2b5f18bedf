package roster

import (
	"slices"
	"strings"
)

// notText are the uploads that no text editor opens.
const notText = ".zip .7z .rar .tar .gz .tgz .xz .bz2 .jar .class .exe " +
	".png .jpg .jpeg .gif .bmp .webp .heic .pdf .doc .docx .odt .pages"

// canvasAddress names one of a student's uploads, which are given with the latest first, as Canvas's importer reads it.
// It is empty if there is only a text entry or a link.
func canvasAddress(uploads []upload) string {
	// Canvas gives the feedback the name of that upload, and Main.java will open where screenshot.png will not.
	isText := func(u upload) bool { return u.attachment != "" && !isOneOf(extension(u.file), notText) }
	u := uploads[max(slices.IndexFunc(uploads, isText), 0)]
	if u.attachment == "" {
		return ""
	}
	ids := "_" + u.user + "_" + u.attachment
	if group, _ := u.asGroup(); u.inDoubt && group.attachment != "" {
		return u.student + ids + "_" + group.attachment // as it came: Canvas knows its groups' names, and we do not
	}
	// Canvas takes the first two numbers between underscores for the ids, so the name must hold none.
	name := strings.ReplaceAll(u.student, "_", "-")
	if strings.Trim(name, "0123456789") == "" {
		name = "student" + name
	}
	return name + ids
}

// brightspaceAddress is the name of a submission's folder, also where the download is flat.
func brightspaceAddress(name string) string {
	const endOfDate = 7 // among the positions of the pattern's groups
	return name[:brightspacePattern().FindStringSubmatchIndex(name)[endOfDate]]
}
