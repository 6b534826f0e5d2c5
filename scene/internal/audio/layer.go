package audio

import "math"

const (
	sampleRate = 48000 // frames per second

	// A layer ends after this many decay times, 61 dB down.
	decayTimes = 7

	// The filter that shapes noise is stable up to here, in Hz.
	highestPitch = 7500
)

// A layer is one ingredient of a sound: a tone or a band of noise that swells
// and dies away.
type layer struct {
	noise  bool
	hz     float64 // the tone's pitch, or the top of the band
	sweep  float64 // it starts at (1+sweep)·hz, and moves to hz twice as fast as it decays
	level  float64 // amplitude; noise has the power of a tone of the same level
	delay  float64 // s
	attack float64 // s, a time constant
	decay  float64 // s, a time constant
}

// A generator plays a layer. Tone and noise come from the same state-variable
// filter, which rings freely for one and is damped and fed noise for the other.
type generator struct {
	wait, left int // frames

	level      float64
	rise, fall ramp // the envelope is (1-rise)·fall
	tuning     float64
	sweep      ramp // added to tuning

	low, band float64
	noise     uint32 // xorshift state; 0 for a tone
}

// A ramp decays exponentially.
type ramp struct{ value, factor float64 }

func newRamp(from, seconds float64) ramp {
	return ramp{from, math.Exp(-1 / (seconds * sampleRate))}
}

func (r *ramp) next() float64 {
	value := r.value
	r.value *= r.factor
	return value
}

// settle keeps a spent ramp out of the denormal numbers, which are slow.
func (r *ramp) settle() {
	if math.Abs(r.value) < 1e-9 {
		r.value = 0
	}
}

func newGenerator(l layer, seed uint32) generator {
	tuning := func(hz float64) float64 { return 2 * math.Sin(math.Pi*min(hz, highestPitch)/sampleRate) }
	g := generator{
		wait:   int(l.delay * sampleRate),
		left:   int(decayTimes * l.decay * sampleRate),
		level:  l.level,
		rise:   newRamp(1, l.attack),
		fall:   newRamp(1, l.decay),
		tuning: tuning(l.hz),
		sweep:  newRamp(tuning(l.hz*(1+l.sweep))-tuning(l.hz), l.decay/2),
	}
	if l.noise {
		g.noise = seed | 1
	} else {
		g.band = 1
	}
	return g
}

// addTo adds the layer's next frames to out.
func (g *generator) addTo(out []float64) {
	skip := min(g.wait, len(out))
	g.wait -= skip
	out = out[skip:min(len(out), skip+g.left)]
	g.left -= len(out)

	// Taking off the envelope's last value ends it at zero, without a click.
	last := math.Exp(-decayTimes)
	for i := range out {
		f := g.tuning + g.sweep.next()
		g.low += f * g.band
		drive := -g.low
		if g.noise != 0 {
			g.noise ^= g.noise << 13
			g.noise ^= g.noise >> 17
			g.noise ^= g.noise << 5
			// The filter passes f/2 of white noise's power, which is 1/3 here.
			drive += float64(int32(g.noise))/(1<<31)*math.Sqrt(3/f) - g.band
		}
		g.band += f * drive
		out[i] += g.low * g.level * (1 - g.rise.next()) * (g.fall.next() - last)
	}
	g.rise.settle()
}
