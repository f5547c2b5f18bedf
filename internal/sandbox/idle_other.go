//go:build !linux

package sandbox

import "time"

// idleness guesses at waiting where it cannot be seen: by quiet output and an idle CPU.
type idleness struct{ cpu time.Duration }

func (i *idleness) patience(cpu time.Duration) time.Duration {
	if cpu != i.cpu {
		i.cpu = cpu
		return never
	}
	return 200 * time.Millisecond
}
