package file

import (
	"bytes"
	"github.com/cannonade3d/cannonade/scene/internal/file/land"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
	"image"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestGen(t *testing.T) {
	g := image.NewGray(image.Rect(0, 0, 2, 2))
	g.Pix = []uint8{255, 255, 0, 51}
	var b bytes.Buffer
	png.Encode(&b, g)
	os.WriteFile("testdata/models/ramp.png", b.Bytes(), 0o644)
	m, _ := model.Read("testdata/models/tent.obj", model.Disk)
	h := land.Hills(7, 33, 25)
	d := land.Grid{Columns: 33, Heights: slices.Clone(h.Heights)}
	d.Heights[12*33+16] = -0.125
	s, _ := os.ReadFile("testdata/shapes.toml")
	os.WriteFile("testdata/shapes.toml", []byte(strings.NewReplacer("@ZIP@", zipOf(m.Files), "@SCULPTED@", land.Pack(d, h), "@HEIGHTS@", land.Pack(land.Grid{Columns: 2, Heights: []float32{0, 0.2, 1.5, 0.123}}, land.Grid{})).Replace(string(s))), 0o644)
}
