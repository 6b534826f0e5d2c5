package physics

import (
	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/physics/internal/body"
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
	Energy        float64    // J: half their reduced mass times the square of that speed
	Through       bool       // one is a shell that has broken the other, and gone on through it
}

// Contacts returns the last step's impacts of the bodies that have ReportContacts, in time
// order for each body. Until a shell first rolls, every touch counts; after that, and for other
// bodies, those faster than 0.5 m/s. The slice is valid until the next Step.
func (w *World) Contacts() []Contact { return w.contacts }

func appendContacts(dst []Contact, impacts []body.Impact) []Contact {
	for _, i := range impacts {
		dst = append(dst, contactOf(&i))
	}
	return dst
}

func contactOf(i *body.Impact) Contact {
	return Contact{bodyOf(i.Body), bodyOf(i.Other), i.Tag, i.OtherTag, i.Time, i.Point.Vec3(), i.Normal.Vec3(), i.Centre.Vec3(), i.Speed, i.Energy, i.Through}
}

// Break is an impact that brought more than the Strength of its Body.
type Break struct {
	Contact
	Impulse mgl64.Vec3 // N·s that a shell lost in going Through. Body has not been given it
}

// Breaks returns those of the last step; a body may have several. The world leaves it to the caller
// to replace a broken body by its pieces. The slice is valid until the next Step.
func (w *World) Breaks() []Break { return w.breaks }

func appendBreaks(dst []Break, breaks []body.Break) []Break {
	for i := range breaks {
		dst = append(dst, Break{contactOf(&breaks[i].Impact), breaks[i].Impulse.Vec3()})
	}
	return dst
}
