//go:build !amd64.v3

// From GOAMD64=v3 on, the compiler fuses the plain kernels' multiplications and additions. Such a build never uses them.

package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/cannonade3d/cannonade/physics/internal/parallel"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// stepTangle solves random contacts of every kind.
func stepTangle(seed uint64, workers int) ([]Body, []Contact) {
	r := rand.New(rand.NewPCG(seed, 1))
	random := func() vec.V { return vec.V{X: r.NormFloat64(), Y: r.NormFloat64(), Z: r.NormFloat64()} }
	const count = 400
	var s Solver
	s.Reset(count)
	for i := range s.Bodies {
		s.Bodies[i] = cube(1+r.Float64(), random())
		s.Bodies[i].Spin = random()
	}
	contacts := make([]Contact, 3*count)
	for i := range contacts {
		c, kind := &contacts[i], Kind(r.IntN(int(Chain)))
		*c = Contact{ArmA: random(), ArmB: random(), Friction: float64(r.IntN(2)), Restitution: 0.3, FrictionForce: random()}
		if c.Normal, _ = random().Direction(); kind&Rolling != 0 {
			c.RollingArm = 0.1
		}
		for j := range c.Points {
			c.Points[j] = Point{Offset: random().Across(c.Normal), Closing: 1, Gap: r.NormFloat64() / 50, Force: r.Float64()}
		}
		a := r.Int32N(count)
		b := (a + 1 + r.Int32N(count-1)) % count
		if i%5 == 0 {
			b = s.AddImmovable(random(), vec.V{})
		}
		s.AddContact(int32(i), a, b, kind)
	}
	s.Step(contacts, settings, parallel.NewPool(workers))
	return s.Bodies[:count], contacts
}

func TestVectorKernelsAndThreadsGiveThePlainBits(t *testing.T) {
	defer func(was bool) { useAVX2 = was }(useAVX2)
	available := useAVX2
	for seed := range uint64(5) {
		useAVX2 = false
		wantBodies, wantContacts := stepTangle(seed, 1)
		useAVX2 = available
		if bodies, contacts := stepTangle(seed, 3); !slices.Equal(bodies, wantBodies) || !slices.Equal(contacts, wantContacts) {
			t.Errorf("seed %d: the results differ", seed)
		}
	}
}
