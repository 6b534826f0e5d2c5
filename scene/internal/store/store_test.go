package store_test

import (
	"path/filepath"
	"testing"

	"github.com/cannonade3d/cannonade/scene/internal/store"
	"github.com/cannonade3d/cannonade/scene/internal/store/disk"
)

func TestANumberedFileReplacesNothing(t *testing.T) {
	files, name := disk.Store{}, filepath.Join(t.TempDir(), "shots")
	for _, each := range [][2]string{{"marks", "-1.csv"}, {"table", "-2.csv"}} {
		if path, err := store.CreateNumbered(files, name, ".csv", []byte(each[0])); err != nil || path != name+each[1] {
			t.Fatalf("saved as %q, with the error %v", path, err)
		}
	}
	if first, err := files.Read(name + "-1.csv"); string(first) != "marks" {
		t.Errorf("the first file has %q: %v", first, err)
	}
	if _, err := store.CreateNumbered(files, filepath.Join(name, "missing"), ".csv", nil); err == nil {
		t.Error("a file was saved into a missing folder")
	}
}
