package junit

import (
	"testing"
)

// FuzzOutline reads any text as a file of tests. Each method that it finds must be a stretch of that text.
func FuzzOutline(f *testing.F) {
	f.Add("package a;\nimport org.junit.*;\nimport b.C;\nclass T extends B<C> { @Test(x = {1}) void a() { } class I { @Test void b() {} } }")
	f.Add("import junit.framework.*; class T extends T { public void testA() { \"}\"; } } }) @Test void (")
	f.Fuzz(func(t *testing.T, text string) {
		s := &Set{}
		if s.addFile("T.java", []byte(text), false) != nil {
			return
		}
		read := s.files[0]
		for _, c := range read.classes {
			methods := testsOf(c, read.classes)
			for _, m := range methods {
				if m.name == "" || m.start >= m.end || m.end > len(read.Text) {
					t.Fatalf("%+v in %q", m, read.Text)
				}
			}
			s.moveTo(map[string]string{"C": "own."}).textOf(read, methods)
		}
	})
}
