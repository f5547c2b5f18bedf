package desk

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/umpire/internal/class"
	"example.com/umpire/internal/games/builtin"
	"example.com/umpire/internal/grade"
	"example.com/umpire/internal/result"
	"example.com/umpire/internal/suite"
	"example.com/umpire/internal/testenv"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func says(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(content)
}

// serve opens a desk on three students who handed in no program, so that nothing has to run.
func serve(t *testing.T, share *result.Shard) *Desk {
	t.Parallel()
	dir := testenv.Files{
		"suite/suite.toml": "[[parts]]\nname = 'Style'\nby_hand = true\npoints = 10",
		"class/ann/a.pdf":  "", "class/bo/a.pdf": "", "class/cy/a.pdf": "",
	}.Write(t)
	scheme, err := grade.Open(filepath.Join(dir, "suite"), builtin.Registry(), suite.Options{})
	must(t, err)
	output := class.Output{Dir: filepath.Join(dir, "out")}
	_, err = class.Grading{Suite: scheme, Path: filepath.Join(dir, "class"), Output: output}.Run(t.Context())
	must(t, err)
	d, err := Open(Config{Output: output, Marker: "Al", Share: share}, 0)
	must(t, err)
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- d.Serve(ctx) }()
	t.Cleanup(func() { stop(); must(t, <-ended) })
	return d
}

func ask(t *testing.T, address string, form url.Values, headers ...string) (status int, body string) {
	t.Helper()
	request, err := http.NewRequest(http.MethodGet, address, strings.NewReader(form.Encode()))
	must(t, err)
	if form != nil {
		request.Method = http.MethodPost
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Set(name, value); name == "Host" {
			request.Host = value
		}
	}
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	content, err := io.ReadAll(response.Body)
	must(t, err)
	must(t, response.Body.Close())
	return response.StatusCode, string(content)
}

// annsForm returns the hidden fields of her page, with a score of 5.
func annsForm(t *testing.T, d *Desk) url.Values {
	t.Helper()
	_, page := ask(t, d.Address()+"mark?student=ann", nil)
	form := url.Values{"score": {"5"}}
	for _, field := range regexp.MustCompile(`type="hidden" name="(\w+)" value="(.*?)"`).FindAllStringSubmatch(page, -1) {
		form.Add(field[1], field[2])
	}
	return form
}

func save(t *testing.T, d *Desk, form url.Values) (answer reply) {
	t.Helper()
	_, body := ask(t, d.Address()+"save", form)
	must(t, json.Unmarshal([]byte(body), &answer))
	return answer
}

func TestOnlyItsOwnPagesAreAnswered(t *testing.T) {
	d := serve(t, nil)
	address, form, before := d.Address(), annsForm(t, d), read(t, d.Output.Dir, "overrides.csv")
	origin, _, _ := strings.Cut(address, "/"+d.token)
	says(t, origin, "http://127.0.0.1:")
	for _, c := range [][]string{
		{origin + "/"}, {origin + "/" + strings.ToLower(d.token) + "/"}, {origin + "/" + d.token + "x/"},
		{address, "Origin: http://other.test"}, {address, "Origin: null"}, {address, "Origin: http://127.0.0.1:1"},
		{address, "Host: other.test"}, {address, "Host: other.test", "Origin: http://other.test"},
		{address, "Sec-Fetch-Site: cross-site"}, {address, "Sec-Fetch-Site: same-site"},
	} {
		for page, form := range map[string]url.Values{"": nil, "report/index.html": nil, "save": form} {
			if status, body := ask(t, c[0]+page, form, c[1:]...); status != http.StatusForbidden || strings.Contains(body, d.token) {
				t.Errorf("%q %s: got %d, %q", c, page, status, body)
			}
		}
	}
	for page, want := range map[string]int{
		"": 200, "report/index.html": 200, "report/details/ann.html": 200, "save": 405, "mark?student=zed": 404, "mark?student=ann&item=x": 404,
		"report/results.json": 404, "report/files/..%2fresults.json": 404, "report/.umpire/lock": 404,
	} {
		if status, _ := ask(t, address+page, nil, "Origin: "+origin); status != want {
			t.Errorf("%s: got %d, want %d", page, status, want)
		}
	}
	if read(t, d.Output.Dir, "overrides.csv") != before {
		t.Error("a refused request changed the marks")
	}
}

func TestAGroupsMarkSparesWhoeverWasMarkedMeanwhile(t *testing.T) {
	d := serve(t, nil)
	form, marks := annsForm(t, d), filepath.Join(d.Output.Dir, "overrides.csv")
	must(t, os.WriteFile(marks, []byte(read(t, marks)+"bo,Style,9,From a spreadsheet\r\n"), 0o644))
	form.Set("group", "on")
	answer := save(t, d, form)
	says(t, answer.Message+answer.Next, "ann, who now has 5/10. 1 other student got the same mark../")
	says(t, read(t, d.Output.Dir, "grades.csv"), "ann,ann,,5,", "bo,bo,,9,", "cy,cy,,5,")
}

func TestAFaultyFileIsToldAndLeftAlone(t *testing.T) {
	d := serve(t, nil)
	form, marks := annsForm(t, d), filepath.Join(d.Output.Dir, "overrides.csv")
	good := read(t, marks)
	must(t, os.WriteFile(marks, []byte(good+"bo,Style,99\r\n"), 0o644))
	_, page := ask(t, d.Address(), nil)
	says(t, page+save(t, d, form).Message+read(t, marks), "row 5: the score", "Not saved: ", good+"bo,Style,99\r\n")
	must(t, os.WriteFile(marks, []byte(good), 0o644))
	says(t, save(t, d, form).Next, "student=bo")
}

func TestAShareHoldsEveryNthStudent(t *testing.T) {
	d := serve(t, &result.Shard{Index: 1, Of: 2})
	says(t, save(t, d, annsForm(t, d)).Next, "student=cy")
	_, page := ask(t, d.Address(), nil)
	says(t, page, "1 of 2 marks to give", "share 1/2")
}

func TestColouring(t *testing.T) {
	got := colour("A.java", "\ufeffint a1 = 2; /* <b>\r\nif */ \"//\x1b\"\n")
	says(t, string(got), `<li><span class="keyword">int</span> a1 = <span class="number">2</span>; <span class="comment">/* &lt;b&gt;</span></li>`+
		`<li><span class="comment">if */</span> <span class="literal">&#34;//\x1b&#34;</span></li>`)
}
