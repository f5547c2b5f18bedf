package sandbox

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"example.com/umpire/internal/tempdir"
)

// streams are the program's ends of its standard streams.
type streams struct {
	in, out, err *os.File
	terminal     bool
}

// usage is what a program and its children use at one moment.
type usage struct {
	cpu              time.Duration
	memory           int64
	processes, tasks int
}

// A process is a started program, watched until it and all its children are gone.
type process struct {
	child     *child
	limits    Limits
	dir       string
	mostSize  folderSize
	exceeded  chan Limit   // limits that the readers of its output see
	idlePolls atomic.Int32 // how many polls in a row saw no use of the CPU

	done   chan struct{} // closed once result and err are set
	result Result
	err    error
}

func (s *Sandbox) start(ctx context.Context, spec Spec, stdio streams) (*process, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	scratch, err := tempdir.Make("run")
	if err != nil {
		return nil, err
	}
	spec.Limits = spec.Limits.WithDefaults()
	p := &process{limits: spec.Limits, exceeded: make(chan Limit, 1), done: make(chan struct{})}
	if err = p.prepare(spec, scratch.Path); err == nil {
		spec.Dir, spec.Env = p.dir, environment(p.dir, spec.Env)
		p.child, err = s.launch(spec, scratch.Path, stdio)
	}
	if err != nil {
		return nil, errors.Join(err, scratch.Remove())
	}
	go func() {
		p.watch(ctx)
		_ = scratch.Remove() // what is left in the temporary folder changes no result
		close(p.done)
	}()
	return p, nil
}

func (p *process) prepare(spec Spec, scratch string) error {
	p.dir = filepath.Join(scratch, "work")
	if spec.Dir != "" {
		p.dir = RealPath(spec.Dir)
	}
	if err := os.MkdirAll(p.dir, 0o755); err != nil {
		return err
	}
	if spec.Prepare != nil {
		if err := spec.Prepare(p.dir); err != nil {
			return err
		}
	}
	size, _ := measure(p.dir, folderSize{math.MaxInt64, math.MaxInt})
	p.mostSize = folderSize{size.bytes + p.limits.Disk, size.files + p.limits.Files}
	return nil
}

// SystemPath is the PATH of a program whose Spec sets no other.
func SystemPath() string {
	if runtime.GOOS == "windows" {
		return os.Getenv("PATH") // where libraries are found, too
	}
	return "/usr/local/bin:/usr/bin:/bin"
}

// environment is the same wherever the judge runs, so that no verdict depends on its locale.
func environment(dir string, added []string) []string {
	locale := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8"
	}
	all := []string{"PATH=" + SystemPath(), "HOME=" + dir, "TMPDIR=" + dir, "LANG=" + locale, "LC_ALL=" + locale, "TZ=UTC", "TERM=dumb"}
	if runtime.GOOS == "windows" {
		all = append(all, "TEMP="+dir, "TMP="+dir, "USERPROFILE="+dir, "PATHEXT="+os.Getenv("PATHEXT"))
	}
	var env []string
	position := map[string]int{}
	for _, pair := range append(all, added...) {
		name, _, _ := strings.Cut(pair, "=")
		if at, ok := position[name]; ok {
			env[at] = pair
			continue
		}
		position[name] = len(env)
		env = append(env, pair)
	}
	return env
}

// exceed ends the program for passing a limit.
func (p *process) exceed(limit Limit) {
	select {
	case p.exceeded <- limit:
	default:
	}
}

func (p *process) watch(ctx context.Context) {
	began := time.Now()
	ended := make(chan struct{})
	go func() {
		p.result, p.err = p.child.wait()
		close(ended)
	}()
	limit, peak := p.poll(ctx, ended)
	p.child.stop()
	<-ended
	p.child.release()
	p.result.Wall = time.Since(began)
	p.result.Memory = max(p.result.Memory, peak)
	if p.result.Limit = limit; limit == "" {
		p.result.Limit = p.passedAtEnd()
	}
	if ctx.Err() != nil {
		p.err = ctx.Err()
	}
}

// poll returns when the program has ended or must be ended.
func (p *process) poll(ctx context.Context, ended <-chan struct{}) (_ Limit, peak int64) {
	wall := time.NewTimer(p.limits.Wall)
	defer wall.Stop()
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	var before usage
	for tick := 1; ; tick++ {
		select {
		case <-ended:
			return "", peak
		case <-ctx.Done():
			return "", peak
		case limit := <-p.exceeded:
			return limit, peak
		case <-wall.C:
			return WallLimit, peak
		case <-ticker.C:
		}
		now := p.child.usage()
		memory := now.memory
		if now.processes > 1 {
			// For a moment, a child that is being started shows all its parent's memory as its own.
			memory = min(memory, before.memory)
		}
		if p.idlePolls.Add(1); now.cpu != before.cpu {
			p.idlePolls.Store(0)
		}
		before, peak = now, max(peak, memory)
		switch {
		case now.tasks > p.limits.Processes:
			return ProcessLimit, peak
		case peak > p.limits.Memory:
			return MemoryLimit, peak
		case now.cpu > p.limits.CPU:
			return CPULimit, peak
		case tick%4 == 0 && !p.folderFits():
			return FileLimit, peak
		}
	}
}

// passedAtEnd finds a limit that was passed since the last poll.
func (p *process) passedAtEnd() Limit {
	switch {
	case p.result.Memory > p.limits.Memory:
		return MemoryLimit
	case p.result.CPU > p.limits.CPU || p.result.Signal == "SIGXCPU":
		return CPULimit
	case p.result.Signal == "SIGXFSZ" || !p.folderFits():
		return FileLimit
	}
	return ""
}

func (p *process) folderFits() bool {
	_, fits := measure(p.dir, p.mostSize)
	return fits
}
