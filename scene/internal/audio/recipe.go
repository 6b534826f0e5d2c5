package audio

import (
	"math"
	"math/rand/v2"
)

const maxLayers = 12

// A recipe is a kind of sound at its usual size and at full force.
type recipe struct {
	size      float64 // m, the usual size
	halfSpeed float64 // m/s at which it has half its full level; 0 if speed does not matter
	layers    []layer
}

// Small loudspeakers give nothing below 150 Hz, so every deep sound has a body above that.
var (
	boom = recipe{size: 0.3, halfSpeed: 8, layers: []layer{
		{noise: true, hz: 1800, sweep: 2, level: 0.24, attack: 0.0004, decay: 0.014}, // the report
		{noise: true, hz: 260, sweep: 4, level: 0.30, attack: 0.002, decay: 0.11},    // the blast
		{hz: 48, sweep: 2, level: 0.42, attack: 0.002, decay: 0.14},                  // the thump
		{hz: 105, sweep: 1.2, level: 0.16, attack: 0.002, decay: 0.07},
		{noise: true, hz: 110, sweep: 1.5, level: 0.11, attack: 0.06, decay: 0.36},            // the roll
		{noise: true, hz: 280, sweep: 1, level: 0.04, delay: 0.31, attack: 0.03, decay: 0.18}, // its echo
	}}
	crack = recipe{size: 0.008, halfSpeed: 150, layers: []layer{
		{noise: true, hz: 4200, sweep: 0.7, level: 0.42, attack: 0.0002, decay: 0.006},
		{noise: true, hz: 950, sweep: 2.5, level: 0.30, attack: 0.0006, decay: 0.035},
		{hz: 130, sweep: 1.6, level: 0.26, attack: 0.001, decay: 0.03},
		{noise: true, hz: 520, sweep: 2, level: 0.045, attack: 0.02, decay: 0.19},
		{noise: true, hz: 1100, sweep: 1, level: 0.03, delay: 0.22, attack: 0.006, decay: 0.07},
	}}
	explosion = recipe{size: 8, layers: []layer{
		{noise: true, hz: 1500, sweep: 3, level: 0.22, attack: 0.0006, decay: 0.03},
		{noise: true, hz: 210, sweep: 6, level: 0.30, attack: 0.005, decay: 0.25},
		{hz: 38, sweep: 1.8, level: 0.40, attack: 0.004, decay: 0.22},
		{noise: true, hz: 85, sweep: 1.5, level: 0.17, attack: 0.09, decay: 0.5},
		{noise: true, hz: 320, sweep: 2, level: 0.13, delay: 0.085, attack: 0.008, decay: 0.12},
		{noise: true, hz: 2600, level: 0.012, delay: 0.2, attack: 0.15, decay: 0.26}, // falling grit
		{noise: true, hz: 1700, level: 0.035, delay: 0.41, attack: 0.001, decay: 0.012},
		{noise: true, hz: 1200, level: 0.03, delay: 0.58, attack: 0.001, decay: 0.015},
		{noise: true, hz: 2100, level: 0.018, delay: 0.79, attack: 0.001, decay: 0.01},
	}}
	splash = recipe{size: 0.3, halfSpeed: 8, layers: []layer{
		{noise: true, hz: 1400, sweep: 1.5, level: 0.2, attack: 0.003, decay: 0.035},  // the slap
		{hz: 300, sweep: -0.6, level: 0.24, delay: 0.03, attack: 0.008, decay: 0.07},  // the cavity rises in pitch as it closes
		{noise: true, hz: 3400, level: 0.07, delay: 0.04, attack: 0.05, decay: 0.16},  // the spray
		{noise: true, hz: 2200, level: 0.045, delay: 0.45, attack: 0.08, decay: 0.14}, // which falls back
		{hz: 900, sweep: -0.4, level: 0.05, delay: 0.32, attack: 0.002, decay: 0.02},  // bubbles
		{hz: 1300, sweep: -0.4, level: 0.035, delay: 0.55, attack: 0.002, decay: 0.015},
	}}

	// A rising major triad, G5 B5 D6, with a faint octave over each note.
	chime = []layer{
		{hz: 783.99, level: 0.12, delay: 0.06, attack: 0.003, decay: 0.13},
		{hz: 1567.98, level: 0.025, delay: 0.06, attack: 0.002, decay: 0.06},
		{hz: 987.77, level: 0.12, delay: 0.14, attack: 0.003, decay: 0.14},
		{hz: 1975.53, level: 0.022, delay: 0.14, attack: 0.002, decay: 0.06},
		{hz: 1174.66, level: 0.13, delay: 0.22, attack: 0.003, decay: 0.2},
		{hz: 2349.32, level: 0.02, delay: 0.22, attack: 0.002, decay: 0.09},
	}

	// What a shell adds to the knock of whatever it strikes.
	thud = []layer{
		{hz: 70, sweep: 1.2, level: 0.32, attack: 0.0015, decay: 0.055},
		{noise: true, hz: 300, sweep: 2, level: 0.12, attack: 0.002, decay: 0.07},
	}

	// Wood and iron ring in the modes of a free bar, 1 : 2.76 : 5.40 : 8.93.
	knocks = [...][]layer{
		Ground: {
			{noise: true, hz: 240, sweep: 2, level: 0.24, attack: 0.002, decay: 0.045},
			{hz: 105, sweep: 0.7, level: 0.18, attack: 0.002, decay: 0.035},
			{noise: true, hz: 1900, level: 0.018, delay: 0.015, attack: 0.025, decay: 0.07}, // thrown earth
		},
		Stone: {
			{noise: true, hz: 2300, sweep: 1, level: 0.24, attack: 0.0003, decay: 0.008},
			{noise: true, hz: 700, sweep: 1, level: 0.2, attack: 0.001, decay: 0.032},
			{hz: 410, level: 0.13, attack: 0.0005, decay: 0.016},
			{hz: 930, level: 0.1, attack: 0.0005, decay: 0.011},
			{hz: 175, sweep: 0.3, level: 0.16, attack: 0.001, decay: 0.026},
			{noise: true, hz: 3000, level: 0.016, delay: 0.02, attack: 0.02, decay: 0.06}, // chips
		},
		Wood: {
			{noise: true, hz: 1500, sweep: 1, level: 0.17, attack: 0.0004, decay: 0.007},
			{hz: 250, sweep: 0.06, level: 0.3, attack: 0.0008, decay: 0.038},
			{hz: 690, level: 0.19, attack: 0.0006, decay: 0.022},
			{hz: 1350, level: 0.08, attack: 0.0005, decay: 0.012},
			{noise: true, hz: 520, level: 0.09, attack: 0.001, decay: 0.03},
		},
		Iron: {
			{noise: true, hz: 3200, sweep: 0.8, level: 0.16, attack: 0.0005, decay: 0.006},
			{hz: 310, level: 0.14, attack: 0.0008, decay: 0.17},
			{hz: 477, level: 0.07, attack: 0.0008, decay: 0.14}, // across the other side of the bar
			{hz: 856, level: 0.12, attack: 0.0006, decay: 0.12},
			{hz: 1674, level: 0.07, attack: 0.0005, decay: 0.075},
			{hz: 2768, level: 0.035, attack: 0.0005, decay: 0.04},
		},
		Glass: {
			{noise: true, hz: 5200, sweep: 0.4, level: 0.1, attack: 0.0008, decay: 0.004},
			{hz: 1870, level: 0.12, attack: 0.0004, decay: 0.06},
			{hz: 3110, level: 0.09, attack: 0.0004, decay: 0.045},
			{hz: 4730, level: 0.05, attack: 0.0004, decay: 0.03},
		},
	}
)

// compose appends the layers of s to layers. No two calls give quite the same.
func compose(layers []layer, s Sound, random *rand.Rand) []layer {
	if int(s.Surface) >= len(knocks) {
		s.Surface = Ground
	}
	switch s.Kind {
	case Boom:
		layers = boom.perform(layers, s, random)
		return recipe{boom.size, boom.halfSpeed, departures[int(s.Shell)%len(departures)]}.perform(layers, s, random)
	case Break:
		return recipe{size: 1, layers: breaks[s.Surface]}.perform(layers, s, random)
	case Split:
		return split.perform(layers, s, random)
	case Stick:
		return stick.perform(layers, s, random)
	case Pierce:
		return pierce.perform(layers, s, random)
	case Crack:
		return crack.perform(layers, s, random)
	case Explosion:
		return explosion.perform(layers, s, random)
	case Splash:
		return splash.perform(layers, s, random)
	case Chime:
		return append(layers, chime...)
	case Impact:
		layers = recipe{size: 0.3, halfSpeed: 12, layers: thud}.perform(layers, s, random)
		return recipe{size: 0.3, halfSpeed: 12, layers: knocks[s.Surface]}.perform(layers, s, random)
	case Tumble:
		return tumble(layers, s, random)
	default:
		return layers
	}
}

// tumble is a knock and a lighter one, as a block lands on an edge and then on a face.
func tumble(layers []layer, s Sound, random *rand.Rand) []layer {
	knock := recipe{size: 0.6, halfSpeed: 5, layers: knocks[s.Surface]}
	// Blocks that strike in the same step must not all sound at the same instant.
	delay := 0.03 * random.Float64()
	for _, level := range [...]float64{0.8, 0.28} {
		first := len(layers)
		layers = knock.perform(layers, s, random)
		for i := first; i < len(layers); i++ {
			layers[i].level *= level
			layers[i].delay += delay
		}
		delay += 0.04 + 0.07*random.Float64()
	}
	return layers
}

// perform appends the recipe's layers, fitted to the size and the speed of s.
// A larger thing is deeper, longer and louder; a faster one is louder and brighter.
func (r recipe) perform(layers []layer, s Sound, random *rand.Rand) []layer {
	vary := func(share float64) float64 { return 1 + share*(2*random.Float64()-1) }

	// Pitch goes as 1/√size, not as 1/size, so that a bullet and a boulder are both heard.
	scale := 1.0
	if s.Size > 0 {
		scale = min(max(math.Sqrt(s.Size/r.size), 0.35), 1.8)
	}
	force := 1.0
	if r.halfSpeed > 0 {
		force = math.Abs(s.Speed) / (math.Abs(s.Speed) + r.halfSpeed)
	}
	pitch := vary(0.07) / scale
	for _, l := range r.layers {
		l.hz *= pitch * vary(0.025)
		if l.noise {
			l.hz *= 0.6 + 0.5*force
		}
		l.level *= force * math.Sqrt(scale) * vary(0.15)
		l.decay *= math.Sqrt(scale) * vary(0.12)
		l.delay *= vary(0.2)
		layers = append(layers, l)
	}
	return layers
}
