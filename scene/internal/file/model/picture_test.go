package model

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"slices"
	"testing"
)

func TestAHeightMapOfAnyDepthGivesItsGreys(t *testing.T) {
	area := image.Rect(0, 0, 3, 2)
	greys := []uint8{0, 51, 255, 102, 1, 204}
	var palette color.Palette
	for _, grey := range greys {
		palette = append(palette, color.Gray{grey})
	}
	for _, picture := range []draw.Image{image.NewGray(area), image.NewGray16(area), image.NewRGBA(area), image.NewRGBA64(area), image.NewPaletted(area, palette), image.NewNRGBA(area)} {
		var want []float32
		for i, grey := range greys {
			if picture.Set(i%3, i/3, color.Gray{grey}); picture.ColorModel() == color.NRGBAModel {
				picture.Set(i%3, i/3, color.NRGBA{grey, grey, grey, uint8(40 * i)})
			}
			want = append(want, float32(grey)/255)
		}
		if m := (folder{"a.png": pngOf(picture)}).must(t, "a.png"); m.Columns != 3 || !slices.Equal(m.Heights, want) {
			t.Errorf("%T gave %d columns of %v", picture, m.Columns, m.Heights)
		}
	}
	fine := image.NewGray16(area)
	fine.SetGray16(1, 0, color.Gray16{1})
	if got := (folder{"a.png": pngOf(fine)}).must(t, "a.png").Heights[1]; got != 1.0/65535 {
		t.Errorf("the least of 16 bits is %g", got)
	}
}

func TestABadHeightMapIsRefused(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		t.Fatal(err)
	}
	whole := orangePNG(64, 64)
	for words, data := range map[string]string{
		"4098 x 2 heights are too many: the limit is 4097 x 4097": orangePNG(4098, 2),
		"too few": orangePNG(1, 5), "a jpeg picture": photo.String(), "damaged": whole[:len(whole)-20], "not a PNG": "hills",
	} {
		folder{"a.png": data}.refuses(t, "a.png", words)
	}
}

func TestALargeTextureIsDrawnSmaller(t *testing.T) {
	files := cubeFolder()
	files["maps/old bricks.png"] = orangePNG(4096, 2)
	if got := files.must(t, "box.obj").Parts[1].Texture.Image(); got.Rect.Dx() != 2048 || got.NRGBAAt(2047, 1) != orange {
		t.Error(got.Rect)
	}
}
