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
