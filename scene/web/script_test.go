//go:build !js

// The tests play the page in Chromium, by the scripts in testdata/script. See commands for their words.
package main_test

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/rogpeppe/go-internal/testscript"

	"github.com/cannonade3d/cannonade/scene"
)

var (
	built   = flag.String("page", "", "a page to play, in place of a new one")
	scripts = flag.String("scripts", "testdata/script/*.txtar", "the scripts to run")
	wait    = flag.Duration("wait", patience, "how long a script waits for what it expects")
)

func TestMain(m *testing.M) {
	if flag.Parse(); *built == "" {
		folder, err := os.MkdirTemp("", "cannonade-web")
		if err != nil {
			panic(err)
		}
		defer func() { _ = os.RemoveAll(folder) }()
		*built = filepath.Join(folder, "cannonade.html")
		build := exec.Command("go", "run", "./scene/internal/tools/page", *built)
		if build.Dir, build.Stderr = "../..", os.Stderr; build.Run() != nil {
			panic("the page was not built")
		}
	}
	m.Run()
}

// command is a word of the scripts. It fails the script unless it is one that can be negated.
type command struct {
	arguments int // at least
	do        func(p player, arguments []string)
}

// player is a script's browser.
type player struct {
	*chromium
	ts      *testscript.TestScript
	negated bool
}

// A PLACE is a label's text or its start; X,Y in percent of the screen; or @X,Y,Z in the world.
// A FILE is in the script's folder, where downloads go too, and $PAGE is the page.
var commands = map[string]command{
	"screen":  {1, player.use},                                                                                            // NAME, of screens
	"before":  {1, func(p player, a []string) { p.before = append(p.before, a[0]) }},                                      // JAVASCRIPT, for the next page
	"blind":   {0, func(p player, _ []string) { p.before = append(p.before, blind) }},                                     // it draws only for a shot, which is far quicker
	"open":    {0, player.open},                                                                                           // [&QUERY#SCENE [FILE or address]], in a new tab
	"reload":  {0, func(p player, _ []string) { p.load(chromedp.Reload()) }},                                              //
	"tab":     {1, player.front},                                                                                          // NUMBER, from 1
	"serve":   {0, player.serve},                                                                                          // sets $HOSTED to the page's address
	"key":     {1, player.key},                                                                                            // NAME...: as in Ctrl+S or Shift+Tab
	"type":    {1, func(p player, a []string) { call(p.chromium, input.InsertText, input.InsertTextParams{Text: a[0]}) }}, // TEXT
	"point":   {1, player.point},                                                                                          // PLACE
	"press":   {1, player.press},                                                                                          // PLACE...: clicks or taps each
	"drag":    {2, player.drag},                                                                                           // FROM TO, and another pair for each more finger
	"drop":    {1, player.drop},                                                                                           // FILE...
	"choose":  {1, func(p player, a []string) { p.with(func() { p.choosing = p.paths(a) }) }},                             // FILE..., in the next dialog
	"answer":  {1, func(p player, a []string) { p.with(func() { p.answer = a[0] }) }},                                     // TEXT, to the next prompt
	"says":    {1, player.says},                                                                                           // TEXT; can be negated
	"logs":    {1, player.logs},                                                                                           // PATTERN, in a later line; its group becomes $FOUND
	"holds":   {1, player.holds},                                                                                          // JAVASCRIPT, which must come to be true
	"js":      {1, func(p player, a []string) { p.ts.Setenv("FOUND", evaluate[string](p.chromium, stringOf(a[0]))) }},     // JAVASCRIPT, whose value becomes $FOUND
	"saved":   {1, player.saved},                                                                                          // FILE
	"asked":   {1, player.asked},                                                                                          // TYPE, of a dialog; can be negated
	"digest":  {1, player.digest},                                                                                         // CODE, whose digest on the desktop becomes $DIGEST
	"vision":  {1, player.vision},                                                                                         // such as deuteranopia
	"prefers": {2, player.prefers},                                                                                        // FEATURE VALUE, as in a media query
	"sleep":   {1, func(p player, a []string) { time.Sleep(time.Duration(p.numbers(a[0])[0] * 1e9)) }},                    // SECONDS
	"shot":    {1, player.shot},                                                                                           // FILE, a PNG
	"colour":  {2, player.colour},                                                                                         // PLACE R,G,B, roughly
}

// blind draws one frame for each call of glimpse, and holds the next back until blink.
const blind = `{
	const request = requestAnimationFrame, gl = WebGL2RenderingContext.prototype;
	let drawn = null, held = null;
	for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "blitFramebuffer", "clear"]) {
		const draw = gl[name];
		gl[name] = function () { if (drawn) draw.apply(this, arguments), held ??= [], drawn() };
	}
	globalThis.requestAnimationFrame = callback => held ? held.push(callback) : request(callback);
	globalThis.glimpse = () => new Promise(done => { drawn = done; document.dispatchEvent(new Event("visibilitychange")) });
	globalThis.blink = () => { held.forEach(callback => request(callback)); drawn = held = null };
}`

func stringOf(expression string) string {
	return "(async () => String(await eval(" + strconv.Quote(expression) + ")))()"
}

func TestScripts(t *testing.T) {
	files, err := filepath.Glob(*scripts)
	if err != nil || len(files) == 0 {
		t.Fatalf("no scripts are in %s", *scripts)
	}
	var alone sync.Mutex // a software renderer takes every core
	words := map[string]func(*testscript.TestScript, bool, []string){}
	for name, each := range commands {
		words[name] = func(ts *testscript.TestScript, negated bool, arguments []string) {
			if len(arguments) < each.arguments || negated && name != "says" && name != "asked" {
				ts.Fatalf("%s is misused", name)
			}
			c := ts.Value("browser").(*chromium)
			c.failer = ts
			each.do(player{c, ts, negated}, arguments)
			for _, tab := range c.tabs {
				tab.with(func() {
					if tab.faults != nil {
						ts.Fatalf("%q", tab.faults)
					}
				})
			}
		}
	}
	testscript.Run(t, testscript.Params{Files: files, Cmds: words, Setup: func(env *testscript.Env) error {
		alone.Lock()
		env.Defer(alone.Unlock)
		c, stop := launch(env.T().(failer), env.WorkDir)
		env.Defer(stop)
		env.Values["browser"] = c
		game, err := os.ReadFile("../../internal/digest/testdata/game.txt")
		env.Setenv("GAME", strings.TrimSpace(string(game)))
		env.Setenv("PAGE", *built)
		return err
	}})
}

func (p player) paths(names []string) (paths []string) {
	for _, name := range names {
		paths = append(paths, p.ts.MkAbs(name))
	}
	return paths
}

func (p player) use(a []string) {
	if p.screen = screens[a[0]]; p.screen.width == 0 {
		p.Fatalf("there is no screen %q", a[0])
	}
	if p.tab != nil {
		p.emulate()
		p.settle()
	}
}

func (p player) open(a []string) {
	fragment, address := "", "file://"+*built
	if len(a) > 0 {
		fragment = a[0]
	}
	if len(a) > 1 {
		if address = a[1]; !strings.HasPrefix(address, "http") {
			address = "file://" + p.ts.MkAbs(address)
		}
	}
	p.newTab()
	p.load(chromedp.Navigate(address + "?log" + fragment))
}

func (p player) front(a []string) {
	p.tab = p.tabs[int(p.numbers(a[0])[0])-1]
	call(p.chromium, page.BringToFront, struct{}{})
	p.settle()
}

func (p player) serve([]string) {
	host := httptest.NewServer(http.FileServer(http.Dir(filepath.Dir(*built))))
	p.ts.Defer(host.Close)
	p.ts.Setenv("HOSTED", host.URL+"/"+filepath.Base(*built))
}

func (p player) says(a []string) {
	p.await(fmt.Sprintf("%q to be said: %t", a[0], !p.negated), func() bool { return strings.Contains(p.inspect().words(), a[0]) != p.negated })
}

func (p player) logs(a []string) {
	pattern := regexp.MustCompile(a[0])
	p.await("a line with "+a[0], func() (found bool) {
		p.with(func() {
			for ; p.read < len(p.log) && !found; p.read++ {
				if match := pattern.FindStringSubmatch(p.log[p.read]); match != nil {
					p.ts.Setenv("FOUND", match[len(match)-1])
					found = true
				}
			}
		})
		return found
	})
}

func (p player) holds(a []string) {
	p.await(a[0], func() bool { return evaluate[string](p.chromium, stringOf(a[0])) == "true" })
}

func (p player) saved(a []string) {
	p.await("the download of "+a[0], func() bool {
		info, err := os.Stat(p.ts.MkAbs(a[0]))
		return err == nil && info.Size() > 0
	})
}

func (p player) asked(a []string) {
	p.await("a dialog", func() (was bool) {
		p.with(func() { was = slices.Contains(p.dialogs, a[0]) })
		return was != p.negated
	})
}

func (p player) digest(a []string) {
	played, err := scene.PlayBack(a[0])
	p.check(err)
	p.ts.Setenv("DIGEST", fmt.Sprintf("%016x", played.Digest))
}

func (p player) vision(a []string) {
	call(p.chromium, emulation.SetEmulatedVisionDeficiency, emulation.SetEmulatedVisionDeficiencyParams{Type: emulation.SetEmulatedVisionDeficiencyType(a[0])})
}

func (p player) prefers(a []string) {
	call(p.chromium, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: a[0], Value: a[1]}}})
}
