package flight

import (
	"fmt"
	"math"
	"strings"

	"github.com/cannonade3d/cannonade/physics/internal/motion"
)

// Engine is a game engine's way of stepping a free body: its order of steps,
// its damping law, its sub-steps and its speed cap.
type Engine uint8

// The engines. Those after Godot3 were read from their sources or from notes on them, and not run.
const (
	NoEngine   Engine = iota // the model's Integrator steps the flight
	CannonES                 // cannon-es
	Bullet                   // and ammo.js
	Jolt                     // Jolt Physics
	PhysX                    // NVIDIA PhysX
	Planck                   // planck.js, in 2D
	Rapier                   // with its default four sub-steps
	Godot3                   // with its default Bullet back end
	Cocos                    // Cocos Creator 3, on Bullet
	Godot4                   // with Godot Physics
	Unity                    // a 3D Rigidbody
	Unreal                   // a body simulated by Chaos
	Minecraft                // an arrow; a block is a metre
	CocosPhysX               // Cocos Creator 3, on PhysX
)

// order is that of a tick's three parts: gravity and other forces, damping, and the move.
type order uint8

const (
	dampPushMove order = iota
	pushDampMove
	pushMoveDamp
	moveDampPush
)

// dampingLaw is the factor by which a damping d multiplies the velocity in a tick of dt.
type dampingLaw uint8

const (
	linear    dampingLaw = iota // 1 - d dt
	rational                    // 1 / (1 + d dt)
	perSecond                   // (1 - d)^dt
	perTick                     // 1 - d
)

type engineSpec struct {
	name        string
	order       order
	law         dampingLaw
	substeps    float64 // of pushMoveDamp, which pushes and moves this many times and damps once
	lateGravity bool    // a new body has none in its first tick

	damping, gravity, rate float64 // the defaults; 9.81 m/s² and 60 Hz where the engine has none
	speedCap, stepCap      float64 // m/s, and m a tick; 0 is none
}

var engines = [...]engineSpec{
	NoEngine:  {name: "none"},
	CannonES:  {name: "cannon-es", order: dampPushMove, law: perSecond, damping: 0.01, gravity: 9.81, rate: 60},
	Bullet:    {name: "bullet", order: dampPushMove, law: perSecond, gravity: 10, rate: 60},
	Jolt:      {name: "jolt", order: pushDampMove, law: linear, damping: 0.05, gravity: 9.81, rate: 60, speedCap: 500},
	PhysX:     {name: "physx", order: pushDampMove, law: linear, gravity: 9.81, rate: 60},
	Planck:    {name: "planck", order: pushDampMove, law: rational, gravity: 9.81, rate: 60, stepCap: 2},
	Rapier:    {name: "rapier", order: pushMoveDamp, law: rational, substeps: 4, gravity: 9.81, rate: 60, speedCap: 400},
	Godot3:    {name: "godot3", order: dampPushMove, law: linear, lateGravity: true, damping: 0.1, gravity: 9.8, rate: 60},
	Cocos:     {name: "cocos", order: dampPushMove, law: perSecond, damping: 0.1, gravity: 10, rate: 60},
	Godot4:    {name: "godot4", order: dampPushMove, law: linear, damping: 0.1, gravity: 9.8, rate: 60},
	Unity:     {name: "unity", order: pushDampMove, law: linear, gravity: 9.81, rate: 50},
	Unreal:    {name: "unreal", order: pushDampMove, law: linear, damping: 0.01, gravity: 9.8, rate: 60},
	Minecraft: {name: "minecraft", order: moveDampPush, law: perTick, damping: 0.01, gravity: 20, rate: 20},

	// Cocos gives PhysX the damping that loses in one step what its own law would.
	CocosPhysX: {name: "cocos-physx", order: pushDampMove, law: perSecond, damping: 0.1, gravity: 10, rate: 60},
}

// Engines lists every engine but NoEngine.
func Engines() []Engine {
	all := make([]Engine, len(engines)-1)
	for i := range all {
		all[i] = Engine(i + 1)
	}
	return all
}

func (e Engine) spec() *engineSpec {
	if int(e) >= len(engines) {
		e = NoEngine // Validate refuses it
	}
	return &engines[e]
}

// Model returns the flight of a new body in the engine as it ships: with its default gravity,
// rate and damping. Change the fields that your game changes.
func (e Engine) Model() Model {
	spec := e.spec()
	return Model{Engine: e, Gravity: spec.gravity, TickRate: spec.rate, Damping: spec.damping}
}

// String returns the name used in flags.
func (e Engine) String() string {
	if int(e) >= len(engines) {
		return fmt.Sprintf("Engine(%d)", uint8(e))
	}
	return engines[e].name
}

// MarshalText writes the name.
func (e Engine) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads a name in any letter case, and leaves e as it was if the name is unknown.
func (e *Engine) UnmarshalText(text []byte) error {
	var names [len(engines)]string
	for i := range engines {
		if names[i] = engines[i].name; strings.EqualFold(string(text), names[i]) {
			*e = Engine(i)
			return nil
		}
	}
	last := len(names) - 1
	return fmt.Errorf("unknown engine %q: choose %s or %s", text, strings.Join(names[1:last], ", "), names[last])
}

// SpeedCap returns the speed, in m/s, to which the model's engine slows any faster body.
// It is +Inf if there is none.
func (m Model) SpeedCap() float64 {
	switch spec := m.Engine.spec(); {
	case spec.speedCap > 0:
		return spec.speedCap
	case spec.stepCap > 0:
		return spec.stepCap * m.Rate()
	}
	return math.Inf(1)
}

// rule turns a model that ticks into the numbers of the flight step.
func (m Model) rule() motion.Rule {
	spec, rate := m.Engine.spec(), m.Rate()
	rule := motion.Rule{SpeedCap: m.SpeedCap(), Substeps: int(spec.substeps), LateGravity: spec.lateGravity}
	if m.Damping > 0 {
		rule.Loss, rule.Decay = spec.law.loss(m.Damping, 1/rate)
	}
	keep, order := 1-rule.Loss, spec.order
	if m.Integrator == Euler {
		order = moveDampPush
	}
	switch order {
	case dampPushMove:
		rule.Push, rule.Move, rule.MovePush = 1, keep, 1
	case pushDampMove:
		rule.Push, rule.Move, rule.MovePush = keep, keep, keep
	case pushMoveDamp:
		rule.Push, rule.Move, rule.MovePush = keep, 1, (spec.substeps+1)/(2*spec.substeps)
	case moveDampPush:
		rule.Push, rule.Move, rule.MovePush = 1, 1, 0
	}
	rule.EndCap = rule.SpeedCap * keep / rule.Move
	return rule
}

// loss returns the share of the velocity that one tick takes, and -ln of the share that it leaves.
func (law dampingLaw) loss(damping, dt float64) (loss, decay float64) {
	switch law {
	case linear:
		loss = damping * dt
	case rational:
		loss = damping * dt / (1 + damping*dt)
	case perSecond:
		decay = -math.Log1p(-damping) * dt
		return -math.Expm1(-decay), decay
	case perTick:
		loss = damping
	}
	return loss, -math.Log1p(-loss)
}

// maxDamping bounds the laws that never stop a body within a tick.
const maxDamping = 1000.0

func (m Model) checkEngine() error {
	switch {
	case m.Engine == NoEngine && m.Damping == 0:
		return nil
	case m.Engine == NoEngine:
		return fmt.Errorf("a damping of %g needs an engine, because each has its own law for it", m.Damping)
	case int(m.Engine) >= len(engines):
		return fmt.Errorf("unknown engine %d", m.Engine)
	case m.Integrator != Exact:
		return fmt.Errorf("%v has its own step: give the engine or the integrator %v, not both", m.Engine, m.Integrator)
	}
	stopping := 1.0
	switch m.Engine.spec().law {
	case linear:
		stopping = m.Rate()
	case rational:
		stopping = maxDamping
	case perSecond, perTick:
	}
	// The margin keeps the share that a tick leaves well clear of zero.
	if !(m.Damping >= 0 && m.Damping <= stopping*(1-1e-6)) {
		return fmt.Errorf("damping in %v at %g Hz must be from 0 to less than %g, which stops a body at once, not %g", m.Engine, m.Rate(), stopping, m.Damping)
	}
	return nil
}
