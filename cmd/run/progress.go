package main

import (
	"time"

	"github.com/schollz/progressbar/v3"
)

// A progress is a bar on standard error, if that is a terminal.
type progress struct {
	bar *progressbar.ProgressBar
}

func newProgress(c *console, doing string, total int) progress {
	if !isTerminal(c.stderr) {
		return progress{}
	}
	return progress{progressbar.NewOptions(total, progressbar.OptionSetWriter(c.stderr), progressbar.OptionSetDescription(doing),
		progressbar.OptionShowCount(), progressbar.OptionSetWidth(30), progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())}
}

// add counts work as done. A bar that cannot be drawn is no reason to stop.
func (p progress) add(done int) {
	if p.bar != nil {
		_ = p.bar.Add(done)
	}
}

func (p progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
