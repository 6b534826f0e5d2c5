//go:build !js

package main_test

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/go-gl/mathgl/mgl64"
)

func (p player) numbers(list string) (numbers []float64) {
	for each := range strings.SplitSeq(list, ",") {
		number, err := strconv.ParseFloat(each, 64)
		p.check(err)
		numbers = append(numbers, number)
	}
	return numbers
}

// place is in CSS pixels. After a place, "~X,Y" adds so many.
func (p player) place(name string) (at mgl64.Vec2) {
	name, beside, moved := strings.Cut(name, "~")
	switch point, inWorld := strings.CutPrefix(name, "@"); {
	case inWorld:
		clip := mgl64.TransformCoordinate(mgl64.Vec3(p.numbers(point)), p.inspect().View)
		at = mgl64.Vec2{(1 + clip.X()) / 2, (1 - clip.Y()) / 2}
	case strings.Contains(name, ",") && strings.Trim(name, "0123456789.,") == "":
		at = mgl64.Vec2(p.numbers(name)).Mul(0.01)
	default:
		p.await(fmt.Sprintf("the label %q", name), func() bool {
			labels := p.inspect().Labels
			for _, matches := range []func(string, string) bool{strings.EqualFold, strings.HasPrefix} {
				for _, label := range slices.Backward(labels) {
					if at = (mgl64.Vec2{label.At.X, label.At.Y}); matches(label.Text, name) {
						return true
					}
				}
			}
			return false
		})
	}
	if at = (mgl64.Vec2{at.X() * float64(p.screen.width), at.Y() * float64(p.screen.height)}); moved {
		at = at.Add(mgl64.Vec2(p.numbers(beside)))
	}
	return at
}

func (p player) mouse(kind input.DispatchMouseEventType, at mgl64.Vec2, buttons int64) {
	event := input.DispatchMouseEventParams{Type: kind, X: at.X(), Y: at.Y(), Buttons: buttons}
	if kind != chromedp.MouseMoved || buttons != 0 {
		event.Button, event.ClickCount = "left", 1
	}
	call(p.chromium, input.DispatchMouseEvent, event)
}

func (p player) touch(kind input.DispatchTouchEventType, places ...mgl64.Vec2) {
	event := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
	for i, at := range places {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: at.X(), Y: at.Y(), ID: new(float64(i))})
	}
	call(p.chromium, input.DispatchTouchEvent, event)
}

func (p player) point(a []string) {
	p.mouse(chromedp.MouseMoved, p.place(a[0]), 0)
	p.settle()
}

func (p player) press(places []string) {
	for _, name := range places {
		if at := p.place(name); p.screen.touch {
			p.touch("touchStart", at)
			p.touch("touchEnd")
		} else {
			p.mouse(chromedp.MouseMoved, at, 0)
			p.mouse(chromedp.MousePressed, at, 1)
			p.mouse(chromedp.MouseReleased, at, 0)
		}
		p.settle()
	}
}

func (p player) drag(ends []string) {
	var stages [3][]mgl64.Vec2
	for pair := range slices.Chunk(ends, 2) {
		from, to := p.place(pair[0]), p.place(pair[1])
		stages = [3][]mgl64.Vec2{append(stages[0], from), append(stages[1], from.Add(to).Mul(0.5)), append(stages[2], to)}
	}
	if p.screen.touch {
		p.touch("touchStart", stages[0]...)
		p.touch("touchMove", stages[1]...)
		p.touch("touchMove", stages[2]...)
		p.touch("touchEnd")
	} else {
		p.mouse(chromedp.MousePressed, stages[0][0], 1)
		p.mouse(chromedp.MouseMoved, stages[1][0], 1)
		p.mouse(chromedp.MouseMoved, stages[2][0], 1)
		p.mouse(chromedp.MouseReleased, stages[2][0], 0)
	}
	p.settle()
}

func (p player) key(names []string) {
	for _, name := range names {
		name, control := strings.CutPrefix(name, "Ctrl+")
		name, shift := strings.CutPrefix(name, "Shift+")
		event := input.DispatchKeyEventParams{Type: "keyDown", Key: cmp.Or(map[string]string{"Space": " "}[name], name)}
		if len(event.Key) == 1 {
			if event.Key, event.WindowsVirtualKeyCode = strings.ToLower(event.Key), int64(event.Key[0]); !control {
				event.Text = event.Key
			}
		}
		if control {
			event.Modifiers |= int64(chromedp.ModifierCtrl)
		}
		if shift {
			event.Modifiers |= int64(chromedp.ModifierShift)
		}
		call(p.chromium, input.DispatchKeyEvent, event)
		event.Type, event.Text = "keyUp", ""
		call(p.chromium, input.DispatchKeyEvent, event)
	}
	p.settle()
}

func (p player) drop(names []string) {
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(p.chromium, input.DispatchDragEvent, input.DispatchDragEventParams{
			Type: kind, X: float64(p.screen.width / 2), Y: float64(p.screen.height / 2),
			Data: &input.DragData{Items: []*input.DragDataItem{}, Files: p.paths(names), DragOperationsMask: 1},
		})
	}
}

func (p player) shot(a []string) {
	p.settle()
	evaluate[string](p.chromium, stringOf("globalThis.glimpse?.()"))
	defer evaluate[string](p.chromium, stringOf("globalThis.blink?.()"))
	p.check(os.WriteFile(p.ts.MkAbs(a[0]), run(p.chromium, chromedp.CaptureScreenshot()), 0o600))
}

func (p player) colour(a []string) {
	const slack = 45 // of 255, for light and shade
	at, want := p.place(a[0]).Mul(p.screen.ratio), mgl64.Vec3(p.numbers(a[1]))
	p.await("the colour "+a[1], func() bool {
		picture, err := png.Decode(bytes.NewReader(run(p.chromium, chromedp.CaptureScreenshot())))
		p.check(err)
		r, g, b, _ := picture.At(int(at.X()), int(at.Y())).RGBA()
		off := mgl64.Vec3{float64(r >> 8), float64(g >> 8), float64(b >> 8)}.Sub(want)
		return max(math.Abs(off[0]), math.Abs(off[1]), math.Abs(off[2])) < slack
	})
}
