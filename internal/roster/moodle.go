package roster

import (
	"cmp"
	"regexp"
	"strings"
	"sync"
)

// The groups are the name, the participant, the kind of submission, and in a flat download the file.
var moodlePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(.*?)_(\d+)_assignsubmission_([a-z]+)_?(.*)$`)
})

func isMoodle(n node) bool { return moodlePattern().MatchString(n.name) }

func (c *Class) readMoodle(nodes []node) {
	participant := func(n node) string {
		if m := moodlePattern().FindStringSubmatch(n.name); m != nil {
			return m[2]
		}
		return ""
	}
	for _, files := range c.group(nodes, participant) {
		var s Student
		for _, n := range files {
			m := moodlePattern().FindStringSubmatch(n.name)
			s.Key, s.Name, s.ID = m[1]+"_"+m[2], cmp.Or(m[1], m[2]), m[2]
			name := m[4]
			if !n.folder && (name == "" || strings.HasSuffix(n.name, m[3]+name)) || n.folder && name == "" && m[3] != "file" {
				name = m[3] + name // online text is kept apart from the files, and a folder that was zipped becomes file.zip
			}
			s.parts = append(s.parts, part{node: n, name: name})
		}
		c.Students = append(c.Students, s)
	}
}
