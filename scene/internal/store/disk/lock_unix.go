//go:build unix

package disk

import (
	"errors"
	"os"
	"syscall"
)

// openLocked opens or makes a file, and fails if it is open in this way already.
func openLocked(path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return file, nil
}

// heldOpen is false: here a file can be replaced whoever has it open.
func heldOpen(string) bool { return false }
