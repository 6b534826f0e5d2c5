//go:build !js

package main_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// BenchmarkOpening times the page from the start of its loading, from disk, to its first frame.
func BenchmarkOpening(b *testing.B) {
	var times []float64
	for b.Loop() {
		c, stop := launch(b, b.TempDir())
		c.newTab()
		c.load(chromedp.Navigate("file://" + *built))
		times = append(times, evaluate[float64](c, `performance.getEntriesByName("first frame")[0].startTime`))
		stop()
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "ms/first-frame")
}

// countCalls counts the calls of WebGL, and the frames that make any.
const countCalls = `globalThis.counted = {calls: 0, drawn: false};
for (const [name, {value}] of Object.entries(Object.getOwnPropertyDescriptors(WebGL2RenderingContext.prototype)))
	if (typeof value == "function") WebGL2RenderingContext.prototype[name] = function () { counted.calls++; counted.drawn = true; return value.apply(this, arguments) }`

// sweep moves the pointer at each frame until so many have been drawn, and returns their calls.
const sweep = `(async () => {
	counted.calls = 0;
	for (let frames = 0; frames < %d; frames += counted.drawn) {
		counted.drawn = false;
		dispatchEvent(new MouseEvent("mousemove", {clientX: 400 + 2 * frames, clientY: 420}));
		await new Promise(requestAnimationFrame);
	}
	return counted.calls;
})()`

// busyTime is the processor time that the page's thread has spent on scripts, in ms.
func (c *chromium) busyTime() float64 {
	all := call(c, performance.GetMetrics, struct{}{}).Metrics
	return 1000 * all[slices.IndexFunc(all, func(m *performance.Metric) bool { return m.Name == "ScriptDuration" })].Value
}

// BenchmarkFrame leaves out the drawing itself, which is a graphics card's work.
func BenchmarkFrame(b *testing.B) {
	for _, name := range []string{"playground", "castle", "lab"} {
		b.Run(name, func(b *testing.B) {
			c, stop := launch(b, b.TempDir())
			defer stop()
			c.screen, c.before = screens["laptop"], []string{blind, countCalls}
			c.newTab()
			c.load(chromedp.Navigate("file://" + *built + "#" + name))
			const frames = 200
			call(c, performance.Enable, performance.EnableParams{TimeDomain: "threadTicks"})
			evaluate[float64](c, fmt.Sprintf(sweep, frames)) // for the browser to optimise the code
			for b.Loop() {
				before := c.busyTime()
				b.ReportMetric(evaluate[float64](c, fmt.Sprintf(sweep, frames))/frames, "calls/frame")
				b.ReportMetric((c.busyTime()-before)/frames, "ms/frame")
			}
		})
	}
}

// BenchmarkCastle runs the look-ahead's benchmarks here and in the browser.
func BenchmarkCastle(b *testing.B) {
	const subject, arguments = "../internal/lookahead", "-test.run=^$ -test.bench=CastleStep|Budget -test.benchtime=3x"
	folder := b.TempDir()
	goTool := func(environment []string, arguments ...string) string {
		command := exec.Command("go", arguments...)
		command.Env = append(os.Environ(), environment...)
		printed, err := command.CombinedOutput()
		if err != nil {
			b.Fatalf("%v: %s", err, printed)
		}
		return string(printed)
	}
	goTool([]string{"GOOS=js", "GOARCH=wasm"}, "test", "-c", "-o", filepath.Join(folder, "bench.wasm"), subject)
	runtime, err := os.ReadFile(filepath.Join(strings.TrimSpace(goTool(nil, "env", "GOROOT")), "lib/wasm/wasm_exec.js"))
	if err != nil {
		b.Fatal(err)
	}
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cross-Origin-Opener-Policy", "same-origin") // these two give the page a finer clock
		w.Header().Set("Cross-Origin-Embedder-Policy", "require-corp")
		http.FileServer(http.Dir(folder)).ServeHTTP(w, r)
	}))
	defer host.Close()
	c, stop := launch(b, folder)
	defer stop()
	for b.Loop() {
		desktop := metrics(goTool(nil, append([]string{"test", subject}, strings.Fields(arguments)...)...))
		c.newTab()
		run(c, chromedp.Navigate(host.URL))
		browser := metrics(evaluate[string](c, fmt.Sprintf(`%s; (async () => {
			const go = new Go(), lines = [];
			console.log = line => lines.push(line);
			go.argv.push(...%q.split(" "));
			await go.run((await WebAssembly.instantiateStreaming(fetch("bench.wasm"), go.importObject)).instance);
			return lines.join(" ");
		})()`, runtime, arguments)))
		for _, unit := range []string{"ms/step", "ms/slowest-step", "frames", "frames-over-8ms", "ms/longest-frame"} {
			b.ReportMetric(browser[unit], unit)
		}
		b.ReportMetric(browser["ms/step"]/desktop["ms/step"], "times-the-desktop's")
	}
}

// metrics reads the figures that benchmarks print, by their units.
func metrics(printed string) map[string]float64 {
	figures, words := map[string]float64{}, strings.Fields(printed)
	for i := 1; i < len(words); i++ {
		if figure, err := strconv.ParseFloat(words[i-1], 64); err == nil {
			figures[words[i]] = figure
		}
	}
	return figures
}
