package clip

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"testing"
	"time"
)

// scenery is a sky, a ground that slides by, and a ball.
func scenery(size image.Point, frame, slide int) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			c := color.RGBA{uint8(90 + 120*y/size.Y), uint8(150 + 80*y/size.Y), 250, 0xff}
			if y > size.Y/2 {
				c = color.RGBA{100, uint8(150 + (x+slide*frame)/7%2*30 + y%23), 70, 0xff}
			}
			if dx, dy := x-3*frame, y-size.Y/3; dx*dx+dy*dy < 64 {
				c = color.RGBA{220, 40, 30, 0xff}
			}
			picture.SetRGBA(x, y, c)
		}
	}
	return picture
}

// encode has the least budget, and counts the calls that it takes.
func encode(t *testing.T, size image.Point, frames, limit int, picture func(int) *image.RGBA) (animation *gif.GIF, length, calls int) {
	t.Helper()
	e := New(size, limit)
	for i := range frames {
		for e.Add(picture(i), float64(i)/float64(frames)); !e.Work(0); {
			calls++
		}
	}
	animation, err := gif.DecodeAll(bytes.NewReader(e.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	lasts := 0
	for _, each := range animation.Delay {
		lasts += each
	}
	if length = len(e.Bytes()); length > limit || lasts != 100*frames/Rate || animation.LoopCount != 0 {
		t.Errorf("%d frames took %d of %d bytes, last %d hundredths and loop %d times", frames, length, limit, lasts, animation.LoopCount)
	}
	return animation, length, calls
}

func TestTheStandardDecoderShowsWhatWasAdded(t *testing.T) {
	size := image.Pt(161, 90)
	animation, length, calls := encode(t, size, 30, 1<<20, func(i int) *image.RGBA { return scenery(size, i, 0) })
	shown := image.NewRGBA(image.Rectangle{Max: size})
	for i, frame := range animation.Image {
		draw.Draw(shown, shown.Rect, frame, image.Point{}, draw.Over)
		for at, want := range scenery(size, i, 0).Pix {
			if got := shown.Pix[at]; max(got, want)-min(got, want) > 20 {
				t.Fatalf("byte %d of frame %d is %d, want %d", at, i, got, want)
			}
		}
	}
	if len(animation.Image) != 30 || length > 30*1500+size.X*size.Y || calls < 30*10 {
		t.Errorf("a still view took %d frames, %d bytes and %d calls", len(animation.Image), length, calls)
	}
}

func TestNothingTakesAClipPastItsLimit(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for _, size := range []image.Point{{1, 1}, {3, 200}, {120, 70}} {
		for _, limit := range []int{4, 5, 9, 30} {
			encode(t, size, 40, limit*size.X*size.Y+4096, func(int) *image.RGBA {
				noise := image.NewRGBA(image.Rectangle{Max: size})
				_, _ = random.Read(noise.Pix)
				return noise
			})
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	size := image.Pt(640, 360)
	pictures := []*image.RGBA{scenery(size, 0, 3), scenery(size, 1, 3)}
	b.Run("ours", func(b *testing.B) {
		for e, i := New(size, 1<<30), 0; b.Loop(); i++ {
			e.Add(pictures[i%2], 1)
			e.Work(time.Hour)
		}
	})
	b.Run("standard", func(b *testing.B) {
		for b.Loop() {
			if err := gif.Encode(&bytes.Buffer{}, pictures[0], nil); err != nil {
				b.Fatal(err)
			}
		}
	})
}
