package audio

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

var (
	ear   = Listener{Right: mgl64.Vec3{1, 0, 0}, Focus: 50}
	ahead = mgl64.Vec3{0, 0, -50}
)

// everySound has one of each kind on each surface that matters to it, at the listener's focus.
func everySound() []Sound {
	sounds := []Sound{
		{Kind: Boom, At: ahead, Speed: 40, Size: 0.3},
		{Kind: Crack, At: ahead, Speed: 800, Size: 0.008},
		{Kind: Explosion, At: ahead, Size: 8},
		{Kind: Chime, At: ahead},
		{Kind: Splash, At: ahead, Speed: 20, Size: 0.3},
	}
	for shell := Bomb; shell <= Sticky; shell++ {
		sounds = append(sounds, Sound{Kind: Boom, Shell: shell, At: ahead, Speed: 40, Size: 0.3})
	}
	for _, kind := range []Kind{Split, Stick, Pierce} {
		sounds = append(sounds, Sound{Kind: kind, At: ahead, Speed: 20, Size: 0.3})
	}
	for surface := range Glass + 1 {
		sounds = append(sounds,
			Sound{Kind: Break, Surface: surface, At: ahead, Size: 1},
			Sound{Kind: Impact, Surface: surface, At: ahead, Speed: 30, Size: 0.3},
			Sound{Kind: Tumble, Surface: surface, At: ahead, Speed: 4, Size: 0.6})
	}
	return sounds
}

func readBlock(t *testing.T, m *mixer) []frame {
	t.Helper()
	var data [blockFrames * frameBytes]byte
	if n, err := m.Read(data[:]); n != len(data) || err != nil {
		t.Fatalf("Read gave %d, %v", n, err)
	}
	frames := make([]frame, blockFrames)
	for i := range 2 * blockFrames {
		frames[i/2][i%2] = float64(math.Float32frombits(binary.LittleEndian.Uint32(data[4*i:])))
	}
	return frames
}

func readToSilence(t *testing.T, m *mixer) []frame {
	t.Helper()
	var frames []frame
	for m.quietFrames() == 0 {
		if frames = append(frames, readBlock(t, m)...); len(frames) > 8*sampleRate {
			t.Fatal("the sound goes on for more than 8 s")
		}
	}
	return frames
}

// record plays the sounds at once. It always varies them in the same way.
func record(t *testing.T, sounds ...Sound) []frame {
	t.Helper()
	m := newMixer(1)
	for _, s := range sounds {
		m.play(s, ear)
	}
	return readToSilence(t, m)
}

func sideEnergy(frames []frame, side int) (sum float64) {
	for _, f := range frames {
		sum += f[side] * f[side]
	}
	return sum
}

func energy(frames []frame) float64 { return sideEnergy(frames, 0) + sideEnergy(frames, 1) }

func peak(frames []frame) (most float64) {
	for _, f := range frames {
		most = max(most, math.Abs(f[0]), math.Abs(f[1]))
	}
	return most
}

func steps(frames []frame) []frame {
	out := make([]frame, len(frames)-1)
	for i := range out {
		out[i] = frame{frames[i+1][0] - frames[i][0], frames[i+1][1] - frames[i][1]}
	}
	return out
}

// pitch is the root-mean-square frequency: a sine's steps are 2·sin(πf/rate) of its amplitude.
func pitch(frames []frame) float64 {
	return math.Asin(math.Sqrt(energy(steps(frames))/energy(frames))/2) * sampleRate / math.Pi
}

func near(t *testing.T, what string, got, want, share float64) {
	t.Helper()
	if !(math.Abs(got-want) <= share*math.Abs(want)) {
		t.Errorf("%s is %g, want %g within %g%%", what, got, want, 100*share)
	}
}

func TestLayerHasItsPitchAndEnergy(t *testing.T) {
	for _, noise := range []bool{false, true} {
		g := newGenerator(layer{noise: noise, hz: 880, level: 0.5, attack: 1e-4, decay: 1}, 7)
		mono := make([]float64, sampleRate)
		g.addTo(mono)
		frames := make([]frame, len(mono))
		for i, x := range mono {
			frames[i][0] = x
		}
		// The integral of (a·exp(-t)·sin ωt)² over the first second.
		near(t, "the energy", energy(frames)/sampleRate, 0.25/4*(1-math.Exp(-2)), 0.1)
		if !noise {
			near(t, "the pitch", pitch(frames), 880, 0.001)
		}
	}
}

func TestGlassBreaksHigherThanWoodAndWoodThanStone(t *testing.T) {
	of := func(surface Surface) float64 {
		return pitch(record(t, Sound{Kind: Break, Surface: surface, At: ahead}))
	}
	if stone, wood, glass := of(Stone), of(Wood), of(Glass); wood < 1.2*stone || glass < 1.5*wood {
		t.Errorf("stone is at %.0f Hz, wood at %.0f and glass at %.0f", stone, wood, glass)
	}
}

func TestPanKeepsThePower(t *testing.T) {
	s := Sound{Kind: Tumble, Surface: Wood, At: ahead, Speed: 4}
	centre := energy(record(t, s))
	for _, degrees := range []float64{-90, -30, 0, 45, 90, 180} {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		s.At = mgl64.Vec3{50 * sin, 0, -50 * cos}
		frames := record(t, s)
		near(t, "the energy", energy(frames), centre, 1e-4)
		near(t, "the right side's share", sideEnergy(frames, 1)/centre, (1+math.Sin(0.8*sin*math.Pi/2))/2, 1e-4)
	}
}

func TestDistanceQuietensAndDulls(t *testing.T) {
	at := func(s Sound, focuses float64) []frame {
		s.At = ahead.Mul(focuses)
		return record(t, s)
	}
	// The ground's knock is too deep for the dulling to matter.
	deep := Sound{Kind: Tumble, Speed: 4}
	for focuses, want := range map[float64]float64{0: 2.25, 0.1: 2.25, 0.8: 1 / 0.64, 2: 1.0 / 4, 4: 1.0 / 16} {
		near(t, "the energy", energy(at(deep, focuses))/energy(at(deep, 1)), want, 0.02)
	}
	bright := Sound{Kind: Crack, Speed: 800}
	if far, here := pitch(at(bright, 10)), pitch(at(bright, 1)); far > 0.6*here {
		t.Errorf("a far crack is at %.0f Hz, and a near one at %.0f Hz", far, here)
	}
	near(t, "a far chime's energy", energy(at(Sound{Kind: Chime}, 100)), energy(at(Sound{Kind: Chime}, 1)), 1e-9)
}

func TestFasterIsLouderAndLargerIsDeeper(t *testing.T) {
	for _, s := range everySound() {
		if s.Kind == Chime {
			continue
		}
		usual := record(t, s)
		slow, small, large := s, s, s
		slow.Speed /= 4
		small.Size /= 3
		large.Size *= 3
		if s.Kind != Explosion && s.Kind != Break && s.Kind != Split && energy(record(t, slow)) > 0.8*energy(usual) {
			t.Errorf("%+v is not much louder than at a quarter of the speed", s)
		}
		high, middle, low := pitch(record(t, small)), pitch(usual), pitch(record(t, large))
		if high < 1.2*middle || middle < 1.2*low {
			t.Errorf("%+v: growing sizes give %.0f, %.0f and %.0f Hz", s, high, middle, low)
		}
	}
}

func TestSoundsAreCleanAndVary(t *testing.T) {
	for _, s := range everySound() {
		m := newMixer(2)
		m.play(s, ear)
		frames := readToSilence(t, m)
		if p := peak(frames); p < 0.03 || p > 0.8 {
			t.Errorf("%+v peaks at %g", s, p)
		}
		if start, end := peak(frames[:2]), peak(frames[len(frames)-3*blockFrames:]); start > 0.02*peak(frames) || end > 0.0005 {
			t.Errorf("%+v starts at %g and ends at %g", s, start, end)
		}
		var sum float64
		for _, f := range frames {
			sum += f[0]
		}
		if mean := sum / float64(len(frames)); math.Abs(mean) > 1e-4 {
			t.Errorf("%+v has a mean of %g", s, mean)
		}
		m.play(s, ear)
		if s.Kind != Chime && math.Abs(pitch(readToSilence(t, m))-pitch(frames)) < 0.01 {
			t.Errorf("%+v is the same twice", s)
		}
	}
}

func TestVolumeIsSquaredAndMuteIsSilence(t *testing.T) {
	s := everySound()[0]
	for position, gain := range map[float64]float64{-1: 0, 0: 0, 0.5: 0.25, 7: 1, math.NaN(): 1} {
		m := newMixer(1)
		m.setVolume(position)
		m.play(s, ear)
		near(t, "the peak", peak(readToSilence(t, m)), gain*peak(record(t, s)), 1e-6)
	}
}

// A sine of amplitude a steps by at most 2πf·a/rate, and a click by far more.
func TestCuttingASoundShortMakesNoClick(t *testing.T) {
	for name, cut := range map[string]func(*mixer){
		"mute": func(m *mixer) { m.setVolume(0) },
		"drop": func(m *mixer) { m.voices[0].drop() },
	} {
		m := newMixer(1)
		m.play(Sound{Kind: Chime}, ear)
		m.voices[0].count = 1
		m.voices[0].generators[0] = newGenerator(layer{hz: 234, level: 0.4, attack: 0.001, decay: 1}, 0)
		frames := readBlock(t, m) // ends near a crest
		cut(m)
		frames = append(frames, readToSilence(t, m)...)
		if got, most := peak(steps(frames)), 2*math.Pi*234*0.4/sampleRate; got > most {
			t.Errorf("%s: a step of %g, want at most %g", name, got, most)
		}
		if rest := peak(frames[sampleRate/20:]); rest > 1e-3 {
			t.Errorf("%s: %g is left after 50 ms", name, rest)
		}
	}
}

func TestTheQuietestGiveWay(t *testing.T) {
	m := newMixer(1)
	knock := Sound{Kind: Tumble, Surface: Stone, At: mgl64.Vec3{-50, 0, 0}, Speed: 0.5}
	for range 200 {
		m.play(knock, ear)
	}
	readBlock(t, m)
	for i := range maxVoices {
		if !m.play(Sound{Kind: Boom, At: mgl64.Vec3{50, 0, 0}, Speed: 40}, ear) {
			t.Fatalf("boom %d gave way to faint knocks", i)
		}
	}
	if m.play(knock, ear) {
		t.Error("a faint knock took the place of a boom")
	}
	readBlock(t, m)
	for i := range m.voices {
		if v := &m.voices[i]; v.remaining > 0 && v.left > v.right {
			t.Error("a knock is still playing")
		}
	}
	if !m.play(Sound{Kind: Chime}, ear) {
		t.Error("the chime gave way")
	}
}

func TestACrowdDoesNotClip(t *testing.T) {
	frames := record(t, slices.Repeat([]Sound{{Kind: Explosion, At: mgl64.Vec3{1, 0, 0}, Size: 50}}, 200)...)
	if p := peak(frames); p < 0.9 || p > 0.9501 {
		t.Errorf("the peak is %g, want just under 0.95", p)
	}
	flat := 0
	for _, f := range frames {
		if math.Abs(f[1]) > 0.949 {
			flat++
		}
	}
	if flat > sampleRate/100 {
		t.Errorf("%d samples lie at the ceiling", flat)
	}
}

func TestAnyNumbersGiveBoundedSamples(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	odd := []float64{0, -1, 1e-300, 1e-160, 1e160, 1e300, math.Inf(1), math.Inf(-1), math.NaN()}
	number := func() float64 {
		if random.IntN(8) == 0 {
			return odd[random.IntN(len(odd))]
		}
		return math.Pow(10, 6*random.Float64()-3)
	}
	vector := func() mgl64.Vec3 { return mgl64.Vec3{number(), -number(), number()} }
	m := newMixer(1)
	for range 500 {
		for range 10 {
			s := Sound{Kind(random.IntN(12)), Surface(random.IntN(6)), Shell(random.IntN(6)), vector(), number(), number()}
			m.play(s, Listener{vector(), vector(), number()})
		}
		if p := peak(readBlock(t, m)); !(p <= 0.9501) {
			t.Fatalf("a sample of %g", p)
		}
	}
	readToSilence(t, m)
}

func TestPlayAndReadDoNotAllocate(t *testing.T) {
	m, sounds, data := newMixer(1), everySound(), make([]byte, 4096)
	if n := testing.AllocsPerRun(20, func() {
		for _, s := range sounds {
			m.play(s, ear)
		}
		_, _ = m.Read(data)
	}); n != 0 {
		t.Errorf("%g allocations", n)
	}
}

// BenchmarkFullMixer reports the share of one core that a collapsing wall takes.
func BenchmarkFullMixer(b *testing.B) {
	m, data := newMixer(1), make([]byte, blockFrames*frameBytes)
	for b.Loop() {
		for range 2 {
			m.play(Sound{Kind: Tumble, Surface: Stone, At: ahead, Speed: 4}, ear)
		}
		_, _ = m.Read(data)
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/(float64(b.N)*blockFrames/sampleRate), "%core")
}
