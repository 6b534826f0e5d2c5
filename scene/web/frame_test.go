//go:build !js

package main_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// sweep moves the pointer once in each of some frames, so that each aims afresh. It gives the number that were drawn.
const sweep = `(async count => {
	let passes = 0
	WebGL2RenderingContext.prototype.clear = () => passes++
	for (let i = 0; passes < 2 * count; i++) {
		const at = {clientX: innerWidth * (0.6 + 0.15 * Math.sin(i / 20)), clientY: innerHeight * 0.55, bubbles: true}
		element("canvas").dispatchEvent(new MouseEvent("mousemove", at))
		await new Promise(requestAnimationFrame)
	}
	return passes / 2
})(%d)`

// counting counts the calls of WebGL from now on.
const counting = `globalThis.calls = 0
for (const [name, {value}] of Object.entries(Object.getOwnPropertyDescriptors(WebGL2RenderingContext.prototype)))
	if (value instanceof Function) WebGL2RenderingContext.prototype[name] = function () { calls++; return value.apply(this, arguments) }
0`

// aiming opens a scene on a laptop. Its draws do nothing, which leaves out the software renderer and no Go code.
func aiming(t testing.TB, name string) *chromium {
	c, stop := launch(t, t.TempDir())
	t.Cleanup(stop)
	c.screen, c.before = screens["laptop"], []string{blind}
	c.newTab()
	c.load(chromedp.Navigate("file://" + *built + "?log#" + name))
	c.frames(5)
	return c
}

func (c *chromium) frames(count int) float64 { return evaluate[float64](c, fmt.Sprintf(sweep, count)) }

func (c *chromium) callsAFrame() float64 {
	const clears = 2 // which the sweep has to itself
	evaluate[int](c, counting)
	frames := c.frames(30)
	return evaluate[float64](c, "calls")/frames + clears
}

func TestAFrameOfThePlaygroundMakesUnder500Calls(t *testing.T) {
	if calls := aiming(t, "playground").callsAFrame(); calls < 50 || calls >= 500 {
		t.Errorf("it makes %.0f", calls)
	}
}

// BenchmarkFrame is the processor time of all the page's script for a frame of aiming: the event, the aim, the scene graph,
// the HUD and the calls of WebGL.
func BenchmarkFrame(b *testing.B) {
	for _, name := range []string{"playground", "castle", "valley"} {
		b.Run(name, func(b *testing.B) {
			c := aiming(b, name)
			call(c, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
			busy := func() (seconds float64) {
				for _, each := range call(c, performance.GetMetrics, cdp.Empty{}).Metrics {
					if each.Name == "ScriptDuration" {
						seconds = each.Value
					}
				}
				return seconds
			}
			c.frames(240) // the browser compiles what is hot
			start, frames := busy(), 0.0
			for b.Loop() {
				frames += c.frames(120)
			}
			b.ReportMetric(1000*(busy()-start)/frames, "ms/frame")
			b.ReportMetric(c.callsAFrame(), "calls/frame")
			b.ReportMetric(0, "ns/op")
		})
	}
}
