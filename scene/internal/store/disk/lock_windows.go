package disk

import (
	"errors"
	"os"

	"golang.org/x/sys/windows"
)

// openLocked opens or makes a file, and fails if it is open already.
func openLocked(path string) (*os.File, error) { return openAlone(path, windows.OPEN_ALWAYS) }

// heldOpen reports whether another program has a file open, which can keep it from being replaced.
func heldOpen(path string) bool {
	file, err := openAlone(path, windows.OPEN_EXISTING)
	if err == nil {
		_ = file.Close() // nothing was written
	}
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION)
}

func openAlone(path string, disposition uint32) (*os.File, error) {
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	const sharedWithNone = 0
	handle, err := windows.CreateFile(name, windows.GENERIC_READ, sharedWithNone, nil, disposition, windows.FILE_ATTRIBUTE_NORMAL, 0)
	if err != nil {
		return nil, &os.PathError{Op: "open", Path: path, Err: err}
	}
	return os.NewFile(uintptr(handle), path), nil
}
