package main

import (
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/scene"
)

// shootAnswer is the result of shoot, in the shape of its JSON.
type shootAnswer struct {
	scene.Shot
	Actual   []scene.Contact `json:"actual"`
	Measured *measured       `json:"measured"` // nil if the shell touched nothing
	Bodies   []body          `json:"bodies,omitzero"`
	Foreseen []body          `json:"foreseen,omitzero"`
}

// measured is the real flight of the shell's centre, from its start to its first contact.
type measured struct {
	Range float64 `json:"range_m"`
	Time  float64 `json:"time_s"`
	Apex  float64 `json:"apex_m"`

	LandingSpeed float64 `json:"landing_speed"`
	LandingAngle float64 `json:"landing_angle_deg"` // below the level
}

func measure(track *scene.Track, landed float64) *measured {
	start, end := track.At(0).Position, track.At(landed).Position
	top := start.Y()
	for i := 1; i < len(track.Samples) && track.Samples[i].Time <= landed; i++ {
		a, b := &track.Samples[i-1], &track.Samples[i]
		top = max(top, b.Position.Y())
		if up, down := a.Velocity.Y(), b.Velocity.Y(); up > 0 && down < 0 { // it turned within the step
			top = max(top, a.Position.Y()+up*up/(up-down)*(b.Time-a.Time)/2)
		}
	}
	v := track.At(landed - 1e-9).Velocity // before it bounces
	return &measured{
		portable.Hypot(end.X()-start.X(), end.Z()-start.Z()), landed, top - start.Y(),
		v.Len(), mgl64.RadToDeg(math.Atan2(-v.Y(), portable.Hypot(v.X(), v.Z()))),
	}
}

type body struct {
	Name     string     `json:"name"`
	Position mgl64.Vec3 `json:"position"`
	Rotation [4]float64 `json:"rotation"`           // w, x, y, z
	Mass     float64    `json:"mass"`               // kg; 0 for a fixed collider that moves by itself
	Standing bool       `json:"standing,omitempty"` // it is a piece that is still fixed in its wall
}

func bodiesOf(sandbox *scene.Sandbox, poses []scene.Pose) []body {
	bodies := []body{}
	for _, pose := range poses {
		q := pose.Rotation
		c, standing := sandbox.Collider(pose.Collider, pose.Piece)
		bodies = append(bodies, body{c.Name, pose.Position, [4]float64{q.W, q.X(), q.Y(), q.Z()}, c.Mass, standing})
	}
	return bodies
}

func (a shootAnswer) print(w io.Writer) {
	fmt.Fprintln(w, "Status:", a.Status)
	if a.Unsure {
		fmt.Fprintf(w, "  Unsure after %s s: too much is moving to tell what the shell will meet.\n", formatNumber(a.SureFor))
	}
	if a.Advice != "" {
		fmt.Fprintln(w, " ", a.Advice)
	}
	switch {
	case a.Target == nil:
	case a.Target.Collider == "":
		fmt.Fprintf(w, "Target: the air at %s\n", formatVector(a.Target.Point))
	default:
		fmt.Fprintf(w, "Target: %q at %s\n", a.Target.Collider, formatVector(a.Target.Point))
	}
	fmt.Fprintln(w, "\nLaunch")
	printLaunch(w, a.Launch)
	printContacts(w, "Predicted", a.Predicted)
	printContacts(w, "Actual", a.Actual)
	if m := a.Measured; m != nil {
		fmt.Fprintf(w, "\nMeasured: range %s m, time %s s, apex %s m\n", formatNumber(m.Range), formatNumber(m.Time), formatNumber(m.Apex))
		fmt.Fprintf(w, "Landing: %s m/s, %s° below the level\n", formatNumber(m.LandingSpeed), formatNumber(m.LandingAngle))
	}
	if a.Bodies == nil {
		return
	}
	verdict := "exactly as foreseen"
	if !slices.Equal(a.Bodies, a.Foreseen) {
		verdict = "not as foreseen"
	}
	fmt.Fprintf(w, "\nLoose and moving colliders, %s\n", verdict)
	for _, each := range a.Bodies {
		fmt.Fprintf(w, "  %q at %s\n", each.Name, formatVector(each.Position))
	}
}

func printContacts(w io.Writer, heading string, contacts []scene.Contact) {
	fmt.Fprintf(w, "\n%s contacts\n", heading)
	if len(contacts) == 0 {
		fmt.Fprintln(w, "  none")
	}
	for _, contact := range contacts {
		fmt.Fprintf(w, "  %7s s  %q at %s\n", formatNumber(contact.Time), contact.Collider, formatVector(contact.Point))
	}
}
