package edit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
)

const newFileMode fs.FileMode = 0o666 // less the user's umask

// fileWriter fills a new file. Tests pass one that fails halfway.
type fileWriter func(*os.File, io.Reader) error

func writeAll(file *os.File, contents io.Reader) error {
	if _, err := io.Copy(file, contents); err != nil {
		return err
	}
	return file.Sync()
}

// replaceFile makes data the contents of path in one stroke: whenever it fails or the
// program dies, path is either the old file or the new one. With keepOld it first copies
// the old file, if there is one, to a backup whose path it returns.
func replaceFile(path string, data []byte, keepOld bool, write fileWriter) (backup string, err error) {
	path = followLinks(path)
	mode := newFileMode
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return "", err
	case !old.Mode().IsRegular():
		return "", errors.New("it is not an ordinary file")
	case old.Mode().Perm()&0o200 == 0: // a rename would get past this, against its owner's wish
		return "", errors.New("the file is read-only")
	default:
		mode = old.Mode().Perm()
	}

	draft, err := writeFresh(func(attempt int) string {
		return filepath.Join(filepath.Dir(path), numbered(".cannonade-save", "-", attempt)+".tmp")
	}, mode, bytes.NewReader(data), write)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("the folder %q does not exist", filepath.Dir(path))
	} else if err != nil {
		return "", err
	}
	if old != nil {
		_ = os.Chmod(draft, mode) // puts back what the umask took; some file systems have no modes
		if keepOld {
			backup, err = backUp(path, mode, write)
		}
	}
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft)
		return "", err
	}
	return backup, nil
}

// followLinks returns the file that a path leads to, even one that doesn't exist yet.
func followLinks(path string) string {
	const mostLinks = 40 // past which Stat reports the loop
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil && !filepath.IsAbs(target) {
			target = filepath.Join(folder, target)
		}
		path = target
	}
	return path
}

func backUp(path string, mode fs.FileMode, write fileWriter) (string, error) {
	old, err := os.Open(path)
	if err != nil {
		return "", fmt.Errorf("no backup could be made: %w", withoutPath(err))
	}
	defer func() { _ = old.Close() }() // only read from
	backup, err := writeFresh(func(attempt int) string { return numbered(path, ".", attempt) + ".bak" }, mode, old, write)
	if err != nil {
		return "", fmt.Errorf("no backup could be made: %w", withoutPath(err))
	}
	return backup, nil
}

// writeFresh writes a file under the first of name(1), name(2), ... that is free, and
// returns that name. After an error it leaves no file.
func writeFresh(name func(attempt int) string, mode fs.FileMode, contents io.Reader, write fileWriter) (string, error) {
	for attempt := 1; ; attempt++ {
		file, err := os.OpenFile(name(attempt), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		if err := cmp.Or(write(file, contents), file.Close()); err != nil {
			_ = os.Remove(file.Name())
			return "", err
		}
		return file.Name(), nil
	}
}

// numbered leaves the first attempt at a name plain.
func numbered(stem, separator string, attempt int) string {
	if attempt == 1 {
		return stem
	}
	return stem + separator + strconv.Itoa(attempt)
}

// withoutPath drops the name of a temporary file, which means nothing to the user.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}
