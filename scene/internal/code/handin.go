package code

import (
	"bytes"
	"encoding/binary"
	"math"
)

const mostTries = 1000 // more than any scene allows

// HandIn is what a pupil did with a scene's questions. It holds no mark: those come of firing the shots again.
type HandIn struct {
	Name     string
	Revision int // of the physics
	Tries    []Try
}

// Try is one answer to a question: a prediction, or a shot at its target.
type Try struct {
	Question     int // from 0
	Value        float64
	Angle, Speed float64 // radians and m/s
}

func (h *HandIn) encode() []byte {
	data := appendText(binary.AppendUvarint(nil, uint64(h.Revision)), h.Name)
	for _, try := range h.Tries {
		data = binary.AppendUvarint(data, uint64(try.Question))
		for _, x := range [...]float64{try.Value, try.Angle, try.Speed} {
			data = binary.LittleEndian.AppendUint64(data, math.Float64bits(x))
		}
	}
	return data
}

func decodeHandIn(data []byte) (*HandIn, error) {
	r := reader{Reader: bytes.NewReader(data)}
	h := &HandIn{Revision: r.count(), Name: r.text()}
	for r.Len() > 0 && !r.failed {
		h.Tries = append(h.Tries, Try{r.count(), r.number(), r.number(), r.number()})
		r.failed = r.failed || len(h.Tries) > mostTries
	}
	if r.failed {
		return nil, errMalformed
	}
	return h, nil
}
