package printable

import (
	"strings"
	"testing"
)

func TestJSON(t *testing.T) {
	var got strings.Builder
	if err := JSON(&got, []string{"<é>\x1b\u009b\u202e\x7f"}, ""); err != nil || got.String() != `["<é>\u001b\u009b\u202e\u007f"]`+"\n" {
		t.Errorf("got %q, %v", got.String(), err)
	}
}

func TestEscaping(t *testing.T) {
	for _, c := range [][2]string{
		{Line("Þórin אלרונד"), "Þórin אלרונד"},
		{Line("a\tb\n\x1b[31m\x00\xff\u202e\u009b"), `a\tb\n\x1b[31m\x00\xff\u202e\u009b`},
		{Text("a\tb\r\n"), "a\tb\\r\n"},
		{Cut("ééé", 2), "éé…"},
		{Cut("éé", 2), "éé"},
		{Quote("a\x07"), `"a\x07"`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
