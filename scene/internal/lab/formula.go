package lab

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon"
	"github.com/cannonade3d/cannonade/internal/portable"
	"github.com/cannonade3d/cannonade/physics/flight"
	"github.com/cannonade3d/cannonade/scene/internal/sim"
)

// Term is text, then a fraction. Either may be empty.
type Term struct{ Text, Over, Under string }

// Equation is a formula, the same with a shot's numbers in it, and what they come to.
type Equation struct {
	Name             string
	Symbols, Numbers Term
	Value            float64 // NaN or infinite if there is none
	Result           string
}

// Working is the textbook's way to a shot.
type Working struct {
	Note      string // what the symbols mean, or why there are no equations
	Equations []Equation
}

// WorkingOf works a shot out by the formulas of its mode, and not by the solver.
// Only the free mode takes anything from the launch: the flight time, which it chooses.
func WorkingOf(s sim.Settings, launch cannon.Launch) Working {
	switch {
	case s.World.Drag > 0:
		return Working{Note: "In air there is no formula: the flight is integrated. Turn the air off to see one."}
	case s.World.Gravity == 0:
		return Working{Note: "Without gravity a shell flies straight on."}
	case s.World.Integrator != flight.Exact:
		return Working{Note: "This world moves in ticks, which the formulas do not describe."}
	}
	w := worksheet{
		g: s.World.Gravity, v: s.Speed, angle: s.Angle, h: s.Lab.Height, t: launch.Time,
		x: s.Lab.TargetDistance, y: s.Lab.TargetHeight - s.Lab.Height, arc: s.Arc,
	}
	return map[cannon.Mode]func() Working{
		cannon.Fixed: w.fixed, cannon.FixedAngle: w.fixedAngle, cannon.FixedSpeed: w.fixedSpeed, cannon.Free: w.free,
	}[s.Mode]()
}

// LandingOf works out how a shot at an angle in radians and a speed meets the level ground.
func LandingOf(s sim.Settings, angle, speed float64) Working {
	if none := WorkingOf(s, cannon.Launch{Time: 1}); len(none.Equations) == 0 {
		return none
	}
	w := worksheet{g: s.World.Gravity, v: speed, angle: angle, h: s.Lab.Height}
	rise, run := math.Sincos(angle)
	fall := math.Sqrt(speed*speed*rise*rise + 2*w.g*w.h)
	slope := w.equate("φ", Term{"atan", "√(({v} sin {θ})² + 2 · {g} · {h})", "{v} cos {θ}"}, mgl64.RadToDeg(math.Atan2(fall, speed*run)), "°")
	return Working{"u is the speed at the ground, and φ the angle below the level.", []Equation{
		w.equate("u", Term{Text: "√({v}² + 2 · {g} · {h})"}, math.Sqrt(speed*speed+2*w.g*w.h), " m/s"), slope,
	}}
}

// Unworked returns the formulas alone, which give no answer away.
func (w Working) Unworked() Working {
	equations := make([]Equation, len(w.Equations))
	for i, e := range w.Equations {
		equations[i] = Equation{Name: e.Name, Symbols: e.Symbols, Result: "?"}
	}
	return Working{w.Note, equations}
}

// worksheet holds the quantities under their names in the formulas.
type worksheet struct {
	g, v, angle, h, t, x, y float64
	arc                     cannon.Arc
}

const targetNote = "x and y run from the cannon to the target."

func (w worksheet) fixed() Working {
	rise, run := math.Sincos(w.angle)
	rise, run = w.v*rise, w.v*run
	w.t = (rise + math.Sqrt(rise*rise+2*w.g*w.h)) / w.g
	time := w.equate("t", Term{"", "{v} sin {θ} + √(({v} sin {θ})² + 2 · {g} · {h})", "{g}"}, w.t, " s")
	distance := w.equate("R", Term{Text: "{v} · {t} cos {θ}"}, run*w.t, " m")
	apex := w.equate("H", Term{"{h} +", "({v} sin {θ})²", "2 · {g}"}, w.h+rise*rise/(2*w.g), " m")
	if w.h == 0 && rise > 0 {
		time = w.equate("t", Term{"", "2 · {v} sin {θ}", "{g}"}, 2*rise/w.g, " s")
		distance = w.equate("R", Term{"", "{v}² sin(2 · {θ})", "{g}"}, w.v*w.v*math.Sin(2*w.angle)/w.g, " m")
		apex = w.equate("H", Term{"", "({v} sin {θ})²", "2 · {g}"}, rise*rise/(2*w.g), " m")
	}
	if rise <= 0 {
		apex = w.equate("H", Term{Text: "{h}"}, w.h, " m")
	}
	return Working{"The time t, range R and apex H, over level ground.", []Equation{time, distance, apex}}
}

func (w worksheet) fixedAngle() Working {
	cos := math.Cos(w.angle)
	squared := w.g * w.x * w.x / (2 * cos * cos * (w.x*math.Tan(w.angle) - w.y))
	w.v = math.Sqrt(squared)
	first := w.equate("v²", Term{"", "{g} · {x}²", "2 cos²{θ} · ({x} tan {θ} − {y})"}, squared, " m²/s²")
	if !(w.v < flight.MaxSpeed) || cos < 1e-9 {
		first.Result = noResult
		return Working{"The cannon must point above the target, and not straight up.", []Equation{first}}
	}
	speed := Equation{"v", Term{}, Term{Text: "√" + Figure(squared)}, w.v, result(w.v, " m/s")}
	return Working{targetNote, []Equation{first, speed, w.time()}}
}

func (w worksheet) fixedSpeed() Working {
	square := w.v * w.v
	discriminant := square*square - w.g*(w.g*w.x*w.x+2*w.y*square)
	sign, root := "+", math.Sqrt(discriminant)
	if w.arc == cannon.Low {
		sign, root = "−", -root
	}
	slope := (square + root) / (w.g * w.x)
	w.angle = math.Atan(slope)
	first := w.equate("D", Term{Text: "({v}²)² − {g} · ({g} · {x}² + 2 · {y} · {v}²)"}, discriminant, "")
	if first.Result = Figure(discriminant); discriminant < 0 {
		return Working{"D has no square root, so no angle reaches the target at this speed.", []Equation{first}}
	}
	tangent := w.equate("tan θ", Term{"", "{v}² " + sign + " √{D}", "{g} · {x}"}, slope, ",  θ = "+result(mgl64.RadToDeg(w.angle), "°"))
	tangent.Numbers.Over = strings.Replace(tangent.Numbers.Over, "{D}", Figure(discriminant), 1)
	return Working{targetNote + " The other sign gives the other arc.", []Equation{first, tangent, w.time()}}
}

func (w worksheet) free() Working {
	run, rise := w.x/w.t, w.y/w.t+w.g*w.t/2
	speed := portable.Hypot(run, rise)
	return Working{fmt.Sprintf("%s Any time t has one shot; this is %s s.", targetNote, Figure(w.t)), []Equation{
		w.equate("vx", Term{"", "{x}", "{t}"}, run, " m/s"),
		w.equate("vy", Term{"", "{y} + ½ · {g} · {t}²", "{t}"}, rise, " m/s"),
		{
			"v", Term{Text: "√(vx² + vy²)"}, Term{Text: fmt.Sprintf("√(%s² + %s²)", factor(run, ""), factor(rise, ""))},
			speed, result(speed, " m/s,  θ = ") + result(mgl64.RadToDeg(math.Atan2(rise, run)), "°"),
		},
	}}
}

func (w worksheet) time() Equation {
	return w.equate("t", Term{"", "{x}", "{v} cos {θ}"}, w.x/(w.v*math.Cos(w.angle)), " s")
}

// equate writes a formula twice: with the names that it has in braces, and with their numbers.
func (w worksheet) equate(name string, formula Term, value float64, unit string) Equation {
	symbols := strings.NewReplacer("{", "", "}", "", " · ", " ")
	numbers := strings.NewReplacer(
		"{g}", factor(w.g, ""), "{v}", factor(w.v, ""), "{h}", factor(w.h, ""), "{t}", factor(w.t, ""),
		"{x}", factor(w.x, ""), "{y}", factor(w.y, ""), "{θ}", factor(mgl64.RadToDeg(w.angle), "°"),
	)
	write := func(r *strings.Replacer) Term {
		return Term{r.Replace(formula.Text), r.Replace(formula.Over), r.Replace(formula.Under)}
	}
	return Equation{name, write(symbols), write(numbers), value, result(value, unit)}
}

const noResult = "no value"

func result(value float64, unit string) string {
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return noResult
	}
	return Decimals(value, 3) + unit
}

// factor puts a negative number in brackets.
func factor(value float64, unit string) string {
	text := Figure(value) + unit
	if strings.HasPrefix(text, "−") {
		return "(" + text + ")"
	}
	return text
}

// Figure writes a setting with as many decimals as it needs, up to four.
func Figure(value float64) string {
	return strings.TrimSuffix(strings.TrimRight(Decimals(value, 4), "0"), ".")
}

// Decimals writes a number for people to read: with a true minus sign, and none before zero.
func Decimals(value float64, places int) string {
	text := strconv.FormatFloat(math.Abs(value), 'f', places, 64)
	if value < 0 && strings.Trim(text, "0.") != "" {
		return "−" + text
	}
	return text
}
