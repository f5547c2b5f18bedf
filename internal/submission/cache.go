package submission

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"example.com/umpire/internal/sandbox"
	"example.com/umpire/internal/tempdir"
)

// A cache keeps what is slow to learn or make about a toolchain. Nothing from
// a submission ever goes in, and no sandboxed program can write to it.
type cache struct {
	dir       string
	temporary *tempdir.Dir // set if no lasting folder could be written
}

func openCache() (cache, error) {
	const version = "v1"
	dir := os.Getenv("UMPIRE_CACHE")
	if dir == "" {
		dir = usualCacheDir()
	}
	if dir != "" && os.MkdirAll(filepath.Join(dir, version), 0o700) == nil {
		c := cache{dir: sandbox.RealPath(filepath.Join(dir, version))}
		if c.store("writable", strings.NewReader("")) == nil {
			return c, nil
		}
	}
	temporary, err := tempdir.Make("cache")
	if err != nil {
		return cache{}, err
	}
	return cache{temporary.Path, temporary}, nil
}

// usualCacheDir is in the user's cache folder or, for a user without a home, the temporary folder.
func usualCacheDir() string {
	if dir, err := os.UserCacheDir(); err == nil && exists(filepath.Dir(dir)) {
		return filepath.Join(dir, "umpire")
	}
	dir := filepath.Join(os.TempDir(), fmt.Sprint("umpire-cache-of-", os.Getuid()))
	_ = os.Mkdir(dir, 0o700) // it may be there already
	if info, err := os.Lstat(dir); err != nil || !info.IsDir() || !isPrivate(info) {
		return ""
	}
	return dir
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (c cache) path(name string) string { return filepath.Join(c.dir, name) }

// store writes a file in one step, since other judges may be reading.
func (c cache) store(name string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(c.path(name)), 0o755); err != nil {
		return err
	}
	file, err := os.CreateTemp(c.dir, "new-")
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), c.path(name))
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}

func (c cache) storeFile(name, from string) error {
	file, err := os.Open(from)
	if err != nil {
		return err
	}
	return errors.Join(c.store(name, file), file.Close())
}

// text returns the text stored under a key, or learns and stores it.
func (c cache) text(key string, learn func() (string, error)) (string, error) {
	name := filepath.Join("probes", digest(key))
	if known, err := os.ReadFile(c.path(name)); err == nil && len(known) > 0 {
		return string(known), nil
	}
	text, err := learn()
	if err == nil {
		_ = c.store(name, strings.NewReader(text)) // then it is learnt again next time
	}
	return text, err
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:12])
}

// stamp changes when the file at path does.
func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprintln(path, sandbox.RealPath(path), info.Size(), info.ModTime().UnixNano())
}

// A memo works out each key's value once, even when many ask at the same time.
// It keeps no fault of the judge, which may pass.
type memo[K comparable, V any] struct {
	mu    sync.Mutex
	calls map[K]func() (V, error)
}

func (m *memo[K, V]) get(key K, work func() (V, error)) (V, error) {
	m.mu.Lock()
	if m.calls == nil {
		m.calls = map[K]func() (V, error){}
	}
	call := m.calls[key]
	if call == nil {
		call = sync.OnceValues(work)
		m.calls[key] = call
	}
	m.mu.Unlock()
	value, err := call()
	if err != nil && !IsOwnFault(err) {
		m.mu.Lock()
		delete(m.calls, key)
		m.mu.Unlock()
	}
	return value, err
}
