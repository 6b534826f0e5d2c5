//go:build !js

package audio

import (
	"errors"
	"io"

	"github.com/gen2brain/malgo"
)

// period is how much the device asks for at once, in ms. It keeps three periods, which is the delay from Play to the ear.
const period = 20

// backends leaves out miniaudio's null device, which would hide that there is no real one.
var backends = []malgo.Backend{malgo.BackendWasapi, malgo.BackendCoreaudio, malgo.BackendAlsa}

// A stream is a mixer's output on the system's default device.
type stream struct {
	context *malgo.AllocatedContext
	device  *malgo.Device
}

func openDevice(source io.Reader) (output, error) {
	context, err := malgo.InitContext(backends, malgo.ContextConfig{}, nil)
	if err != nil {
		return nil, err
	}
	config := malgo.DefaultDeviceConfig(malgo.Playback)
	config.Playback.Format, config.Playback.Channels = malgo.FormatF32, 2
	config.SampleRate, config.PeriodSizeInMilliseconds, config.Alsa.NoMMap = sampleRate, period, 1
	fill := func(samples, _ []byte, _ uint32) { _, _ = io.ReadFull(source, samples) } // a mixer has no end
	device, err := malgo.InitDevice(context.Context, config, malgo.DeviceCallbacks{Data: fill})
	if err != nil {
		defer context.Free()
		return nil, errors.Join(err, context.Uninit())
	}
	return stream{context, device}, nil
}

// A device that cannot start is lost.
func (s stream) wake()      { _ = s.device.Start() }
func (s stream) rest()      { _ = s.device.Stop() }
func (s stream) lost() bool { return !s.device.IsStarted() }

func (s stream) Close() error {
	s.device.Uninit()
	defer s.context.Free()
	return s.context.Uninit()
}
