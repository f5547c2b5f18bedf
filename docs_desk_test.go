package umpire_test

import (
	"bufio"
	"encoding/json"
	"html"
	"io"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var hiddenField = regexp.MustCompile(`type="hidden" name="(\w+)" value="(.*?)"`)

// markAtTheDesk follows the links that each row names, a student and then an item, and sends the form that it comes to.
func markAtTheDesk(t *testing.T, dir, bin, rows string) {
	t.Helper()
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	desk := exec.Command(filepath.Join(bin, "run"), "review", "--no-open", filepath.Join(dir, "out"))
	stdout, err := desk.StdoutPipe()
	must(err)
	must(desk.Start())
	defer func() { _, _ = desk.Process.Kill(), desk.Wait() }()
	address, err := bufio.NewReader(stdout).ReadString('\n')
	must(err)
	address = strings.TrimSpace(address)
	read := func(response *http.Response, err error) string {
		must(err)
		body, err := io.ReadAll(response.Body)
		must(err)
		must(response.Body.Close())
		return string(body)
	}
	for row := range strings.Lines(rows) {
		cells, page := strings.Split(strings.Trim(row, "| \n"), " | "), read(http.Get(address))
		for _, name := range cells[:2] {
			found := regexp.MustCompile(`<a href="([^"]*)"><bdi>` + regexp.QuoteMeta(name) + `<`).FindStringSubmatch(page)
			if found == nil {
				t.Fatalf("no link is called %q in:\n%s", name, page)
			}
			page = read(http.Get(address + html.UnescapeString(found[1])))
		}
		form := url.Values{"score": {cells[2]}, "comment": {cells[3]}}
		for _, field := range hiddenField.FindAllStringSubmatch(page, -1) {
			form.Add(field[1], html.UnescapeString(field[2]))
		}
		var answer struct{ Message string }
		must(json.Unmarshal([]byte(read(http.PostForm(address+"save", form))), &answer))
		if answer.Message != cells[4] {
			t.Fatalf("the desk answers %q, and the page shows %q", answer.Message, cells[4])
		}
	}
}
