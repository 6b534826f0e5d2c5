package campaign

import (
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

const series = "fort"

// Name returns that of the built-in scene with a number's fort.
func Name(number int) string { return fmt.Sprint(series, "-", number) }

// Number is the reverse of Name, in any letter case.
func Number(name string) (number int, is bool) {
	of, number, is := file.InSeries(name)
	return number, is && of == series
}

// Daily returns the number of a day's fort: its date in UTC, as in 20261231.
func Daily(now time.Time) int {
	year, month, day := now.UTC().Date()
	return 10_000*year + 100*int(month) + day
}

var (
	puzzles = []*work{
		gallery, plough, powder, boulder, cage, turnstile, deadfall, vault, balance,
		camp, roller, glasshouse, mallet, hoist, sap, pendulum, mirror, dominoes,
	}
	buildings = []*work{lookout, tower, hall, store, orangery}
)

// draw returns a number's plan, or another for it if the search has given some up. The first work goes
// through all the puzzles in turn, so that no two forts in a row of 18 begin alike.
func draw(number, givenUp int) plan {
	random := rand.New(rand.NewPCG(uint64(number), uint64(2+givenUp)))
	first := number % len(puzzles)
	others := slices.Delete(slices.Clone(puzzles), first, first+1)
	random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	f := plan{title: fmt.Sprintf("Fort %d", number), brief: "Crush every defender.", seed: number, peeks: 1, works: []*work{puzzles[first], others[0]}}
	const stubborn = 3 // plans, after which the first work may be at fault
	if givenUp >= stubborn {
		f.works[0] = others[2]
	}
	switch random.IntN(4) {
	case 0:
		f.works[1] = buildings[random.IntN(len(buildings))]
	case 1:
		if third := others[1]; !third.bare {
			f.works = append(f.works, third)
		}
	}
	for _, each := range f.works {
		if f.loadout = append(f.loadout, each.key); each.answer != "" {
			f.hints = append(f.hints, each.answer)
		}
	}
	f.hints = slices.Insert(f.hints, 0, f.works[0].nudge)
	for range 2 {
		f.loadout = append(f.loadout, shells{ball, bomb, piercer, sticky}[random.IntN(4)])
	}
	random.Shuffle(len(f.loadout), func(i, j int) { f.loadout[i], f.loadout[j] = f.loadout[j], f.loadout[i] })
	return f
}

// Founding is the making of a fort-N, and the search for a solution that proves it. It is a job that can share a frame's thread.
type Founding struct {
	Number int

	step  func() (struct{}, bool)
	stop  func()
	scene *file.Scene
	err   error
}

// latest is the last one to have ended, since a fort is loaded again to be opened or shared.
var latest atomic.Pointer[Founding]

// Founded reports whether a number's fort would load at once.
func Founded(number int) bool {
	done := latest.Load()
	return done != nil && done.Number == number
}

// Found starts on a number's fort. Call Scene or Drop in the end.
func Found(number int) *Founding {
	f := &Founding{Number: number}
	search := f.run
	if done := latest.Load(); done != nil && done.Number == number {
		f.scene, search = done.scene, func(func(struct{}) bool) {}
	}
	f.step, f.stop = iter.Pull(search)
	return f
}

func (f *Founding) run(yield func(struct{}) bool) {
	const mostPlans, shotsForEach = 40, 24
	wanted := true
	pause := func() bool {
		wanted = wanted && yield(struct{}{})
		return wanted
	}
	for givenUp := 0; givenUp < mostPlans && pause(); givenUp++ {
		var s *search
		built, err := draw(f.Number, givenUp).build(pause)
		if pause(); err == nil {
			s, err = newSearch(built, pause)
		}
		if f.err = err; err != nil {
			return
		}
		if !s.stands() {
			continue
		}
		for won := range s.ways(s.start, quest{slips: 2, budget: shotsForEach}) {
			if wanted {
				built.scene.Solutions, built.scene.Challenge.Par = won.shots, len(won.shots)
				f.scene = built.scene
				latest.Store(&Founding{Number: f.Number, scene: f.scene})
			}
			return
		}
	}
	f.err = errors.New("no way to win it was found; try the next")
}

// Work goes on for about a budget of time, and reports whether there is more to do.
func (f *Founding) Work(budget time.Duration) (more bool) {
	for start := time.Now(); ; {
		if _, more = f.step(); !more || time.Since(start) >= budget {
			return more
		}
	}
}

// Drop gives the work up.
func (f *Founding) Drop() { f.stop() }

// Scene does whatever work is left, and returns the fort with its solution. Do not change it.
func (f *Founding) Scene() (*file.Scene, error) {
	for more := true; more; {
		_, more = f.step()
	}
	return f.scene, f.err
}
