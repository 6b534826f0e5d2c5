package model

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// MaxSize is the most bytes that a model may have, with all its files.
const MaxSize = 256 << 20

var errTooLarge = fmt.Errorf("too large: the limit is %d MiB for a model with its files", MaxSize>>20)

// Files reads a file within a folder, and nothing that lies outside it. With no folder, name is any path.
type Files func(folder, name string) ([]byte, error)

// Disk is the Files of the system's own disk. It follows no link out of the folder.
func Disk(folder, name string) ([]byte, error) {
	if folder == "" {
		return readWhole(func() (fs.FileInfo, error) { return os.Stat(name) }, func() (fs.File, error) { return os.Open(name) })
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }() // only read from
	return Within(root.FS())("", name)
}

// Within returns the Files of a file system.
func Within(tree fs.FS) Files {
	return func(folder, name string) ([]byte, error) {
		name = filepath.ToSlash(filepath.Join(folder, name))
		return readWhole(func() (fs.FileInfo, error) { return fs.Stat(tree, name) }, func() (fs.File, error) { return tree.Open(name) })
	}
}

// readWhole looks before it opens, since opening a pipe would wait for ever.
func readWhole(stat func() (fs.FileInfo, error), open func() (fs.File, error)) ([]byte, error) {
	info, err := stat()
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("not an ordinary file")
	case uint64(info.Size()) > MaxSize:
		return nil, errTooLarge
	}
	file, err := open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read from
	data := make([]byte, info.Size())
	_, err = io.ReadFull(file, data)
	return data, err
}

// plainly drops the path from an error, since the message has it already.
func plainly(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("no such file") // which is not to be taken for a missing scene
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	return err
}

// reading is a model while it is read.
type reading struct {
	*Model
	files    Files
	folder   string
	size     int // bytes so far
	lookups  int
	pixels   int // of the textures so far
	textures map[string]*Texture
}

func (r *reading) keep(name string, data []byte) error {
	if r.size+len(data) > MaxSize {
		return errTooLarge
	}
	r.size, r.Files = r.size+len(data), append(r.Files, File{name, data})
	return nil
}

func (r *reading) note(format string, values ...any) {
	const most = 10
	if note := fmt.Sprintf(format, values...); len(r.Notes) < most && !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
}

// follow reads a file that the model names. Exporters write the paths of the artist's own machine,
// so the last of the path is tried too. Nothing outside the model's folder is opened.
func (r *reading) follow(reference string) ([]byte, error) {
	const mostLookups = 4096
	if r.lookups++; r.lookups > mostLookups {
		return nil, fmt.Errorf("too many files: the limit is %d", mostLookups)
	}
	written := strings.ReplaceAll(reference, `\`, "/")
	unescaped, _ := url.PathUnescape(written) // if it is no URI, the percent signs are the name's own
	var failure error
	if !isInside(path.Clean(written)) {
		failure = errors.New("it is outside the model's folder")
	}
	names := []string{unescaped, written, norm.NFC.String(unescaped), norm.NFD.String(unescaped), path.Base(unescaped), path.Base(written)}
	for _, name := range slices.Compact(names) {
		if name = path.Clean(name); !isInside(name) {
			continue
		}
		if i := slices.IndexFunc(r.Files, func(f File) bool { return f.Name == name }); i >= 0 {
			return r.Files[i].Data, nil
		}
		data, err := r.files(r.folder, name)
		if err == nil {
			return data, r.keep(name, data)
		}
		if failure == nil {
			failure = plainly(err)
		}
	}
	return nil, failure
}

// isInside is the same on every system. A colon belongs to a drive or to an address.
func isInside(name string) bool {
	return fs.ValidPath(name) && name != "." && !strings.ContainsAny(name, `:\`)
}

// quote keeps whatever a file has for a name from spoiling a message.
func quote(name string) string { return fmt.Sprintf("%.80q", name) }
