package audio

import (
	"errors"
	"io"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// A fakeOutput reads its source in real time while it is awake.
type fakeOutput struct {
	source    io.Reader
	stop      chan struct{}
	awake     chan struct{} // holds a token while awake
	unplugged atomic.Bool
}

func (f *fakeOutput) wake() {
	f.awake <- struct{}{}
	go func() {
		data := make([]byte, blockFrames*frameBytes)
		for {
			select {
			case <-f.stop:
				return
			case <-time.After(blockFrames * time.Second / sampleRate):
				_, _ = f.source.Read(data)
			}
		}
	}()
}

func (f *fakeOutput) rest() {
	f.stop <- struct{}{}
	<-f.awake
}

func (f *fakeOutput) lost() bool { return f.unplugged.Load() }

// openFake returns a Player, and a check of whether its device is awake some time later.
func openFake(t *testing.T) (*Player, func(after time.Duration, awake bool)) {
	out := &fakeOutput{stop: make(chan struct{}), awake: make(chan struct{}, 1)}
	p := open(func(source io.Reader) (output, error) {
		out.source = source
		return out, nil
	})
	synctest.Wait()
	return p, func(after time.Duration, awake bool) {
		t.Helper()
		time.Sleep(after)
		synctest.Wait()
		if got := len(out.awake) == 1; got != awake {
			t.Errorf("after %v the device is awake: %v, want %v", after, got, awake)
		}
	}
}

func TestDeviceIsAwakeOnlyForSounds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, expect := openFake(t)
		expect(time.Minute, false)
		for range 2 {
			p.Play(Sound{Kind: Chime}, ear)
			expect(0, true)
			expect(2*time.Second, true)
			expect(4*time.Second, false)
		}
		p.SetVolume(0)
		p.Play(Sound{Kind: Chime}, ear)
		expect(0, false)

		p.SetVolume(1)
		p.Play(Sound{Kind: Chime}, ear)
		expect(0, true)
		p.Close()
		expect(time.Second, false)
		p.Close()
		p.SetVolume(1)
		p.Play(Sound{Kind: Chime}, ear)
		expect(0, false)
	})
}

func TestAnAbsentOrLostDeviceIsMentionedAndTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		out := &fakeOutput{stop: make(chan struct{}), awake: make(chan struct{}, 1)}
		out.unplugged.Store(true)
		var looks atomic.Int32
		p := open(func(source io.Reader) (output, error) {
			if looks.Add(1); out.unplugged.Load() {
				return nil, errors.New("no device")
			}
			out.source = source
			return out, nil
		})
		defer time.Sleep(time.Second)
		defer p.Close()
		play := func(news News, awake bool) {
			t.Helper()
			p.Play(Sound{Kind: Chime}, ear)
			time.Sleep(2 * time.Second)
			if got := p.News(); got != news || (len(out.awake) == 1) != awake {
				t.Errorf("the news is %d, want %d; awake: %d, want %v", got, news, len(out.awake), awake)
			}
		}
		p.SetVolume(0)
		play(NoNews, false) // whoever wants no sound is not told
		if time.Sleep(time.Hour); looks.Load() != 1 {
			t.Errorf("looked %d times with nothing to play", looks.Load())
		}
		p.SetVolume(1)
		play(Absent, false)
		play(NoNews, false)
		for range 2 {
			out.unplugged.Store(false)
			play(Found, false)
			play(NoNews, true)
			out.unplugged.Store(true)
			play(Lost, false)
			play(NoNews, false)
		}
	})
}

func TestSlowDeviceHoldsNothingUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		p := open(func(io.Reader) (output, error) {
			time.Sleep(time.Minute)
			return nil, errors.New("no device")
		})
		p.Play(Sound{Kind: Chime}, ear)
		if peak(readToSilence(t, p.mixer)) != 0 {
			t.Error("a sound was kept, to be played late")
		}
		p.Close()
		if waited := time.Since(start); waited != 0 {
			t.Errorf("waited %v", waited)
		}
		time.Sleep(2 * time.Minute)
	})
}
