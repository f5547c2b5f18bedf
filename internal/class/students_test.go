package class

import (
	"testing"

	"example.com/umpire/internal/class/roster"
)

func TestSettingsAreChangedInPlace(t *testing.T) {
	class := &roster.Class{Students: []roster.Student{{Key: "ann_11", Name: "ann"}, {Key: "Bo Ek"}}}
	for _, c := range []struct{ key, before, after string }{
		{"Bo Ek", "[students.ann]\nmain = 'A'", "[students.ann]\nmain = 'A'\n\n[students.'Bo Ek']\nmain = 'New'\n"},
		{
			"ann_11", " [students.\"ann\"] # by name\r\n# why\r\nmain='A'\r\nguess_main = 'G'\r\n[students.'Bo Ek']\r\nmain = 'B'\r\n",
			" [students.\"ann\"] # by name\r\nmain = 'New'\n# why\r\nguess_main = 'G'\r\n[students.'Bo Ek']\r\nmain = 'B'\r\n",
		},
	} {
		wantEqual(t, c.before, withSettings(class, c.before, c.key, map[string]any{"main": "New"}), c.after)
	}
}
