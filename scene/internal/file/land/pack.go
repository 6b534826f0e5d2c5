package land

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/file/model"
)

// Packed heights are base64 of a DEFLATE stream of varints: the version, the columns, the rows, a step, and
// one for each height. A height is a 16-bit level, and is written in steps from the base's, less what its
// three earlier neighbours predict, times two. A height between the levels is 1, and then its own four bytes.
const version = 1

// level returns the 16-bit level that is nearest to a height.
func level(height float32) int64 {
	const most = 64 // beyond this a float32 cannot tell the levels apart
	return int64(math.Round(min(max(float64(height), -most), most) * model.White))
}

// rise returns a height's level above the grid's. The zero grid is flat.
func (g Grid) rise(i int, height float32) int64 {
	if g.Heights == nil {
		return level(height)
	}
	return level(height) - level(g.Heights[i])
}

// predictor guesses that a height lies in the plane of its neighbours.
type predictor struct {
	above        []int64 // the last row
	left, corner int64
}

func (p *predictor) guess(column int) int64 {
	if column == 0 {
		p.left, p.corner = 0, 0
	}
	return p.left + p.above[column] - p.corner
}

func (p *predictor) learn(column int, steps int64) {
	p.left, p.corner, p.above[column] = steps, p.above[column], steps
}

// Pack returns heights as one word, exactly. It is the shorter the smoother they are, and the
// less they differ from a base, which is the zero Grid or one of the same size.
func Pack(grid, base Grid) string {
	onLevel := func(height float32) bool { return model.Share(int(level(height))) == height }
	step := int64(0)
	for i, height := range grid.Heights {
		for other := base.rise(i, height); other != 0 && onLevel(height); {
			step, other = other, step%other
		}
	}
	step = max(step, -step, 1)
	var data []byte
	for _, number := range []int64{version, int64(grid.Columns), int64(grid.Rows()), step} {
		data = binary.AppendVarint(data, number)
	}
	p := predictor{above: make([]int64, grid.Columns)}
	for i, height := range grid.Heights {
		guess, steps := p.guess(i%grid.Columns), base.rise(i, height)/step
		if p.learn(i%grid.Columns, steps); onLevel(height) {
			data = binary.AppendVarint(data, 2*(steps-guess))
		} else {
			data = binary.LittleEndian.AppendUint32(binary.AppendVarint(data, 1), math.Float32bits(height))
		}
	}
	var packed bytes.Buffer
	squeezer, _ := flate.NewWriter(&packed, flate.DefaultCompression) // the level is valid, and a buffer takes all
	_, _ = squeezer.Write(data)
	_ = squeezer.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

var errDamaged = errors.New("the packed heights are damaged or cut short")

// Unpack undoes Pack, given the same base.
func Unpack(word string, base Grid) (Grid, error) {
	packed, err := base64.StdEncoding.DecodeString(word)
	if err != nil {
		return Grid{}, errDamaged
	}
	data := bufio.NewReader(flate.NewReader(bytes.NewReader(packed)))
	var header [4]int64
	for i := range header {
		if header[i], err = binary.ReadVarint(data); err != nil {
			return Grid{}, errDamaged
		}
	}
	columns, rows, step := header[1], header[2], header[3]
	switch {
	case header[0] > version:
		return Grid{}, fmt.Errorf("the heights are packed by version %d, which is newer than this program; update Cannonade", header[0])
	case min(columns, rows) < 2 || max(columns, rows) > physics.MaxGrid || step < 1:
		return Grid{}, errDamaged
	case base.Heights != nil && (int(columns) != base.Columns || int(rows) != base.Rows()):
		return Grid{}, fmt.Errorf("they are for a grid of %d x %d", columns, rows)
	}
	grid, p := Grid{int(columns), make([]float32, columns*rows)}, predictor{above: make([]int64, columns)}
	for i := range grid.Heights {
		guess := p.guess(i % grid.Columns)
		code, err := binary.ReadVarint(data)
		grid.Heights[i] = model.Share(int((guess+code/2)*step - base.rise(i, 0)))
		if err == nil && code == 1 {
			err = binary.Read(data, binary.LittleEndian, &grid.Heights[i])
		}
		if err != nil {
			return Grid{}, errDamaged
		}
		p.learn(i%grid.Columns, base.rise(i, grid.Heights[i])/step)
	}
	if _, err := data.ReadByte(); !errors.Is(err, io.EOF) {
		return Grid{}, errDamaged
	}
	return grid, nil
}
