// Film makes the README's animation and the manual's pictures, from tours of
// the real window.
package main

import (
	"bytes"
	"cmp"
	"context"
	"image"
	"image/gif"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"github.com/cannonade3d/cannonade/scene/window"
)

const maxBytes = 3_000_000 // what a README can ask its reader to load

// take is a scene's part in the pictures. Frames are counted from 1, 20 to a second of its tour.
type take struct {
	scene    string
	animated int // frames that go into the animation
	still    int // the frame that is its picture; 0 for the first screen, with no tour
}

var takes = []take{{"castle", 262, 78}, {"playground", 128, 120}, {"valley", 0, 14}, {"range", 0, 0}}

// film saves the take's picture, and returns its frames for the animation.
func (t take) film(folder string) (frames []*image.RGBA, err error) {
	options := window.Options{Scene: t.scene, Size: image.Pt(1280, 720), Tour: t.still > 0}
	if t.still > 20 { // a long take would be slow in software, and is shown small
		options.Quality = window.LowQuality
	}
	path, count := filepath.Join(folder, t.scene+".png"), 0
	ctx, cut := context.WithCancel(context.Background())
	defer cut()
	var still bytes.Buffer
	options.Frames = func(frame *image.RGBA) {
		if count++; count <= t.animated {
			frames = append(frames, shrink(frame))
		}
		if count == t.still {
			err = cmp.Or(png.Encode(&still, frame), os.WriteFile(path, still.Bytes(), 0o666))
		}
		if count >= max(t.animated, t.still) {
			cut()
		}
	}
	if !options.Tour {
		options.Screenshot = path
	}
	failure := window.Play(ctx, options)
	return frames, cmp.Or(failure, err)
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: film FOLDER")
	}
	var animation gif.GIF
	for _, each := range takes {
		frames, err := each.film(os.Args[1])
		if err != nil {
			log.Fatal(err)
		}
		appendFrames(&animation, frames)
	}
	size, err := save(filepath.Join(os.Args[1], "play.gif"), &animation)
	if err != nil {
		log.Fatal(err)
	}
	if size > maxBytes {
		log.Fatalf("the animation has %d bytes; the limit is %d", size, maxBytes)
	}
}
