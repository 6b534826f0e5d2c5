//go:build !js

package main_test

import (
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience is how long anything is waited for. It measures nothing.
const patience = 90 * time.Second

// failer is a script or a benchmark.
type failer interface {
	Fatalf(format string, arguments ...any)
}

// screen is a display, in CSS pixels.
type screen struct {
	width, height int64
	ratio         float64
	touch         bool
}

var screens = map[string]screen{
	"laptop": {1366, 768, 1, false}, "window": {720, 560, 1, false},
	"phone": {390, 844, 3, true}, "phone-side": {844, 390, 3, true}, "plain-phone": {390, 844, 1, true},
	"tablet": {820, 1180, 2, true}, "tablet-side": {1180, 820, 2, true},
}

// chromium is a browser with a new profile, and the tab that is in front.
type chromium struct {
	failer
	*tab
	root   context.Context
	tabs   []*tab
	screen screen
	before []string // scripts for each page, ahead of its own
}

type tab struct {
	context.Context
	mutex    sync.Mutex
	log      []string // the console's lines
	read     int      // of them, by the script
	faults   []string // errors on the console, and requests
	dialogs  []string // their types
	answer   string   // to a prompt
	choosing []string // what a dialog for files is answered with
}

func launch(t failer, downloads string) (c *chromium, stop func()) {
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatalf("these tests need Chromium: %v", err)
	}
	options := append(slices.Clone(chromedp.DefaultExecAllocatorOptions[:]), chromedp.ExecPath(program), chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("enable-unsafe-swiftshader", true), chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("lang", "en-GB"))
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	root, cancel := chromedp.NewContext(allocator)
	c = &chromium{failer: t, root: root, screen: screens["window"]}
	c.check(chromedp.Do(root))
	_, err = chromedp.CallBrowser(root, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads})
	c.check(err)
	return c, func() { cancel(); free() }
}

func (c *chromium) check(err error) {
	if err != nil {
		c.Fatalf("%v", err)
	}
}

func call[P, R any](c *chromium, command cdp.Command[P, R], parameters P) R {
	ctx, cancel := context.WithTimeout(c.tab, patience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, parameters)
	c.check(err)
	return result
}

func run[T any](c *chromium, action chromedp.Action[T]) T {
	ctx, cancel := context.WithTimeout(c.tab, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	c.check(err)
	return result
}

func evaluate[T any](c *chromium, expression string) T {
	return run(c, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// with runs something that reads or changes what the tab's listeners keep.
func (t *tab) with(do func()) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	do()
}

func (c *chromium) newTab() {
	ctx, _ := chromedp.NewContext(c.root, chromedp.WithNewWindow(false)) // it ends with the browser
	t := &tab{Context: ctx}
	c.tab, c.tabs = t, append(c.tabs, t)
	c.check(chromedp.Do(t))
	c.check(chromedp.Listen(t, t.hear))
	lines := chromedp.Console(t)
	go func() {
		for line, err := range lines {
			if err != nil { // the tab has ended
				return
			}
			t.with(func() {
				if t.log = append(t.log, line.Text); line.Type == "error" || line.Exception != nil || strings.Contains(line.Text, "GL_INVALID") {
					t.faults = append(t.faults, line.Text)
				}
			})
		}
	}()
	call(c, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	c.emulate()
}

func (t *tab) hear(event any) {
	t.with(func() {
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if e.Type != network.ResourceTypeDocument && !strings.HasPrefix(e.Request.URL, "data:") {
				t.faults = append(t.faults, "it has fetched "+e.Request.URL)
			}
		case *page.EventJavascriptDialogOpening:
			t.dialogs = append(t.dialogs, string(e.Type))
			go chromedp.Call(t, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true, PromptText: t.answer}) //nolint:errcheck // the script sees what follows
		case *page.EventFileChooserOpened:
			go chromedp.Call(t, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: t.choosing, BackendNodeID: e.BackendNodeID}) //nolint:errcheck // likewise
		}
	})
}

func (c *chromium) emulate() {
	s := c.screen
	call(c, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: s.width, Height: s.height, DeviceScaleFactor: s.ratio, Mobile: s.touch})
	call(c, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: s.touch, MaxTouchPoints: 5})
}

// load navigates, and waits until the app runs or the page says why not.
func (c *chromium) load(navigation chromedp.Action[chromedp.Void]) {
	for _, source := range c.before {
		call(c, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: source})
	}
	c.before = nil
	run(c, navigation)
	c.await("the start", func() bool { return evaluate[bool](c, `element("cover").hidden || element("progress").hidden`) })
}

func (c *chromium) await(what string, holds func() bool) {
	for deadline := time.Now().Add(*wait); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.with(func() { what += "\nthe console ends with:\n" + strings.Join(c.log[max(len(c.log)-12, 0):], "\n") })
			c.Fatalf("gave up waiting for %s\nthe screen says: %s", what, c.inspect().words())
		}
	}
}

// picture is what the page's inspect gives. Places are fractions of the display.
type picture struct {
	Labels []struct {
		Text string
		At   struct{ X, Y float64 }
	}
	View [16]float64
}

func (c *chromium) inspect() (p picture) {
	c.check(json.Unmarshal([]byte(evaluate[string](c, `globalThis.inspect?.() ?? "{}"`)), &p))
	return p
}

func (p picture) words() string {
	var all []string
	for _, label := range p.Labels {
		all = append(all, label.Text)
	}
	return strings.Join(all, " ")
}

// settle waits until a frame has shown what has been done.
func (c *chromium) settle() {
	evaluate[bool](c, `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(true))))`)
}
