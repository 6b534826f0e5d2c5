package physics

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// Contact is an impact of Body on Other.
type Contact struct {
	Body, Other   Body
	Tag, OtherTag int
	Time          float64    // s since Body was added
	Point         mgl64.Vec3 // m: on Other's surface
	Normal        mgl64.Vec3 // out of Other
	Centre        mgl64.Vec3 // m: of Body
	Speed         float64    // m/s at which they closed along the normal
}

// impactSpeed, in m/s, tells an impact from the steady touch of a body that rolls or rests.
const impactSpeed = 0.5

// Contacts returns the last step's impacts of the bodies that have ReportContacts, in time
// order for each body. Until a shell first rolls, every touch counts; after that, and for other
// bodies, those faster than 0.5 m/s. The slice is valid until the next Step.
func (w *World) Contacts() []Contact { return w.reports }

// describe returns the contact of b, where it now is, at a world time.
func (b *body) describe(other *body, time float64, point, normal vec.V, speed float64) Contact {
	return Contact{
		Body: b.handle, Other: other.handle, Tag: b.tag, OtherTag: other.tag, Time: time - b.born,
		Point: point.Vec3(), Normal: normal.Vec3(), Centre: b.Centre.Vec3(), Speed: max(speed, 0),
	}
}

// report lists an impact for whichever of its two bodies asks. The normal is out of b.
func (w *World) report(a, b *body, time float64, point, normal vec.V, speed float64) {
	if a.notices(speed) {
		w.reports = append(w.reports, a.describe(b, time, point, normal, speed))
	}
	if b.notices(speed) {
		w.reports = append(w.reports, b.describe(a, time, point, normal.Neg(), speed))
	}
}

func (b *body) notices(speed float64) bool {
	return b.reports && (speed > impactSpeed || b.shell != nil && !b.shell.landed)
}
