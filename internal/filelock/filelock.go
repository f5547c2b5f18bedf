// Package filelock keeps two processes from writing the same thing.
package filelock

import "os"

// Try locks the file until it is closed or the process ends, unless the lock is taken.
func Try(file *os.File) (taken bool, err error) { return tryLock(file) }

// Close closes the file, and frees its lock at once: a child that is just being started still shares the open file.
func Close(file *os.File) error {
	unlock(file)
	return file.Close()
}
