package submission

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"example.com/umpire/internal/sandbox"
)

// findTool returns the absolute path of the real command behind a name.
func (b *Builder) findTool(ctx context.Context, name, need string) (string, error) {
	others := map[string][]string{"python3": {"python", "py"}, "gcc": {"cc", "clang"}, "g++": {"c++", "clang++"}, "node": {"nodejs"}}
	var fault error = &MissingToolchainError{name, need}
	for _, candidate := range append([]string{name}, others[name]...) {
		path := lookPath(candidate)
		if path == "" {
			continue
		}
		if path, fault = b.behindShim(ctx, name, path); fault == nil {
			return path, nil
		}
	}
	return "", fault
}

// lookPath passes over ccache's stand-ins, which want a cache to write in.
func lookPath(name string) string {
	candidates := []string{name}
	if filepath.Base(name) == name {
		candidates = nil
		for _, dir := range filter(filepath.SplitList(os.Getenv("PATH")), filepath.IsAbs) {
			candidates = append(candidates, filepath.Join(dir, name))
		}
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil && filepath.Base(sandbox.RealPath(path)) != "ccache" {
			path, _ = filepath.Abs(path)
			return path
		}
	}
	return ""
}

// behindShim asks the stand-in of a version manager (pyenv, asdf, Volta, snap, macOS's
// own) where the real command is. That runs outside the sandbox, and no submission's code.
func (b *Builder) behindShim(ctx context.Context, name, path string) (string, error) {
	var question []string
	marker, below := "", ""
	switch name {
	case "python3", "python":
		question = []string{"-I", "-c", "import sys; print(sys.executable)"}
	case "node":
		question = []string{"-p", "process.execPath"}
	case "go":
		question, below = []string{"env", "GOROOT"}, "bin/go"
	case "java":
		question, marker, below = []string{"-XshowSettings:properties", "-version"}, "java.home = ", "bin/java"
	case "javac":
		question, marker, below = []string{"-J-XshowSettings:properties", "-version"}, "java.home = ", "bin/javac"
	}
	if question == nil || !mayBeShim(path) {
		return path, nil
	}
	ask := func() (string, error) { return askShim(ctx, path, question, marker, below) }
	found, err := b.cache.text("shim "+stamp(path)+versionChoices(), ask)
	if err == nil && !exists(found) { // uninstalled since
		return ask()
	}
	return found, err
}

func askShim(ctx context.Context, path string, question []string, marker, below string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(ctx, path, question...)
	cmd.Env, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = append(os.Environ(), "GOTOOLCHAIN=local"), &stdout, &stderr, time.Second
	if err := cmd.Run(); err != nil {
		return "", fmt.Errorf("%s does not work: %s", path, cmp.Or(firstLines(stdout.String()+stderr.String(), 5), err.Error()))
	}
	_, answer, _ := strings.Cut(stdout.String()+stderr.String(), marker)
	answer, _, _ = strings.Cut(answer, "\n")
	if found, err := exec.LookPath(filepath.Join(strings.TrimSpace(answer), filepath.FromSlash(below))); err == nil && filepath.IsAbs(found) {
		return found, nil
	}
	return path, nil
}

// mayBeShim is false only for a Linux executable that is what its name says.
func mayBeShim(path string) bool {
	target := filepath.Base(sandbox.RealPath(path))
	return runtime.GOOS != "linux" || !strings.HasPrefix(target, filepath.Base(path)) || !strings.HasPrefix(head(path, 4), "\x7fELF")
}

// head returns the start of a file, or "".
func head(path string, size int64) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	data, _ := io.ReadAll(io.LimitReader(file, size))
	_ = file.Close()
	return string(data)
}

// versionChoices changes with the settings by which version managers pick a toolchain.
func versionChoices() string {
	choices := strings.Join(filter(os.Environ(), func(pair string) bool {
		name, _, _ := strings.Cut(pair, "=")
		return name == "PATH" || name == "JAVA_HOME" || strings.HasSuffix(name, "_VERSION")
	}), "\n")
	home, _ := os.UserHomeDir()
	choices += stamp(filepath.Join(os.Getenv("PYENV_ROOT"), "version"))
	for _, name := range strings.Fields(".pyenv/version .jenv/version .nodenv/version .goenv/version .tool-versions .config/mise/config.toml .volta/tools/user/platform.json") {
		choices += stamp(filepath.Join(home, name))
	}
	for dir := sandbox.RealPath("."); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		for _, name := range strings.Fields(".python-version .java-version .node-version .go-version .tool-versions mise.toml") {
			choices += stamp(filepath.Join(dir, name))
		}
	}
	return choices
}
