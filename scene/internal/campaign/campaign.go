// Package campaign builds forts to besiege: the campaign's, and fort-N. Both are put together from the same
// works, and the same search by machine finds their solutions.
package campaign

import (
	_ "embed" // for proofs.json
	"encoding/json"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/scene/internal/file"
)

func init() {
	var names []string
	for _, each := range proofs {
		names = append(names, each.Name)
	}
	file.RegisterForts(names, buildLevel)
	file.RegisterSeries(series, func(number int) (*file.Scene, error) { return Found(number).Scene() })
}

type shells = []file.ShellKind

// levels has each fort of the campaign by its name, which progress files hold. The first work is its new idea.
var levels = map[string]plan{
	"stilts":     {title: "Stilts", brief: "Crush every defender.", seed: 0, works: []*work{gallery, lookout}, loadout: shells{ball, ball, ball, ball}},
	"powder":     {title: "Powder yard", brief: "Take the yard and the tower.", seed: 1, works: []*work{powder, tower}, loadout: shells{ball, ball, bomb}},
	"deadfall":   {title: "Deadfall", brief: "Stop the builders' work.", seed: 2, works: []*work{deadfall, hall}, loadout: shells{ball, bomb, ball}},
	"mallet":     {title: "The mallet", brief: "Clear the parade ground.", seed: 3, works: []*work{mallet, store}, loadout: shells{ball, bomb, ball}},
	"quarry":     {title: "The quarry", brief: "Drive the guards from the quarry.", seed: 18, works: []*work{boulder, hall}, loadout: shells{ball, sticky, ball, bomb}},
	"camp":       {title: "The camp", brief: "Break up the camp.", seed: 5, works: []*work{camp, tower}, loadout: shells{ball, cluster, ball}},
	"slabs":      {title: "Standing stones", brief: "Bring the watchers down.", seed: 20, works: []*work{dominoes, hall}, loadout: shells{ball, ball, bomb}},
	"sappers":    {title: "The iron tower", brief: "Take the tower that no shell can dent.", seed: 42, works: []*work{sap, lookout}, loadout: shells{ball, bomb, ball, sticky}},
	"cage":       {title: "Behind bars", brief: "Take the yard and the gallery.", seed: 8, works: []*work{cage, gallery}, loadout: shells{ball, bomb, ball, sticky}},
	"glasshouse": {title: "The glasshouse", brief: "Spoil the governor's garden.", seed: 9, works: []*work{glasshouse, deadfall}, loadout: shells{bomb, ball, bomb, piercer}},
	"vault":      {title: "The vault", brief: "Crush the treasury's guard.", seed: 10, works: []*work{vault, mallet}, loadout: shells{ball, bomb, piercer, ball}},
	"sawmill":    {title: "The sawmill", brief: "Close the mill.", seed: 11, works: []*work{roller, powder}, loadout: shells{ball, ball, piercer, bomb}},
	"ram":        {title: "The ram", brief: "Silence the siege works.", seed: 12, works: []*work{plough, dominoes}, loadout: shells{ball, sticky, ball, bomb}},
	"tollgate":   {title: "The tollgate", brief: "Open the road.", seed: 13, works: []*work{turnstile, sap}, loadout: shells{ball, bomb, piercer, sticky}},
	"hoist":      {title: "The hoist", brief: "Stop the loading.", seed: 14, works: []*work{hoist, boulder}, loadout: shells{ball, ball, piercer, ball}},
	"pendulum":   {title: "The pendulum", brief: "End the wreckers' shift.", seed: 15, works: []*work{pendulum, gallery}, loadout: shells{ball, bomb, piercer, ball}},
	"scales":     {title: "The scales", brief: "Take the customs house.", seed: 16, works: []*work{balance, camp}, loadout: shells{ball, cluster, piercer, ball}},
	"arcade":     {title: "The arcade", brief: "Flush the guards from their cover.", seed: 17, works: []*work{mirror, deadfall}, loadout: shells{ball, piercer, ball, piercer}},
	Finale: {
		title: "The great castle", brief: "This is their last stand. End the war.", seed: 21, great: true,
		works: []*work{vault, pendulum, deadfall}, loadout: shells{ball, bomb, piercer, sticky, ball},
	},
}

// Finale is the name of the last fort.
const Finale = "great-castle"

// Title returns that of a fort of the campaign, without building it.
func Title(name string) string { return levels[name].title }

// level returns a fort's plan with its help: two peeks where there is one thing to find out, and else one.
func level(name string) plan {
	f := levels[name]
	f.peeks, f.hints = 2, []string{f.works[0].nudge}
	for i, each := range f.works {
		if each.answer != "" {
			f.hints = append(f.hints, each.answer)
		}
		if each.answer != "" && i > 0 {
			f.peeks = 1
		}
	}
	return f
}

// proof is what the search has found of a fort. BenchmarkDifficulty writes them all, from the easiest to the hardest.
type proof struct {
	Name     string
	Revision int     // of the physics
	Random   float64 // the share of games of random clicks that make par
	Ways     []way
}

// way is one win within par.
type way struct {
	Steady float64 // the share of tries that still win when each click slips
	Shots  []shot
}

// shot is a file.Solution in degrees.
type shot struct {
	Time, Yaw, Angle float64
	Shell            file.ShellKind
}

//go:embed proofs.json
var proofsJSON []byte

var proofs = func() (all []proof) {
	_ = json.Unmarshal(proofsJSON, &all) // a test finds every fort in it
	return all
}()

// unhurried is the pause of work that has a thread to itself.
func unhurried() bool { return true }

func buildLevel(name string) (*file.Scene, error) {
	built, err := level(name).build(unhurried)
	if err != nil {
		return nil, err
	}
	if found := proofs[slices.IndexFunc(proofs, func(p proof) bool { return p.Name == name })]; len(found.Ways) > 0 {
		built.scene.Solutions = found.Ways[0].solution(built.scene, found.Revision)
	}
	return built.scene, nil
}

func (w way) solution(s *file.Scene, revision int) (shots []file.Solution) {
	for _, each := range w.Shots {
		shots = append(shots, file.Solution{
			Time: each.Time, Yaw: mgl64.DegToRad(each.Yaw), Angle: mgl64.DegToRad(each.Angle), Speed: s.Cannon.Speed,
			Revision: revision, Shell: each.Shell, HasShell: true,
		})
	}
	return shots
}
