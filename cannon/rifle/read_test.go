package rifle_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/cannonade3d/cannonade/cannon/rifle"
)

const cleanTable = "name,speed,drag,vertical_speed\nMercié,1200,0.0025,1.045\nslow,570.5,0,\n"

var cleanWeapons = []rifle.Weapon{
	{Name: "Mercié", Title: "Mercié", Speed: 1200, Drag: 0.0025, VerticalSpeed: 1.045, SightHeight: 0.045, Gravity: 12},
	{Name: "slow", Title: "slow", Speed: 570.5, VerticalSpeed: 1.045, SightHeight: 0.045, Gravity: 12, Assumed: rifle.VerticalSpeed},
}

func tableVariants() map[string]string {
	with := func(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(cleanTable) }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(with(",", "\t", "\n", "\r\n"))
	return map[string]string{
		"clean":                  cleanTable,
		"semicolons":             with(",", ";"),
		"tabs":                   with(",", "\t"),
		"decimal commas":         with(",", ";", ".", ","),
		"quoted decimal commas":  with("0.0025", `"0,0025"`, "1.045", `"1,045"`, "570.5", `"570,5"`),
		"grouped thousands":      with("1200", `"1,200"`),
		"continental thousands":  with(",", ";", ".", ",", "1200", "1.200"),
		"spaced thousands":       with("1200", "1\u202f200"),
		"exponents and units":    with("0.0025", "2.5E-03", "1200", "1200 m/s"),
		"byte order mark":        "\uFEFF" + cleanTable,
		"UTF-16":                 utf16,
		"Windows-1252":           with("é", "\xe9"),
		"accents apart":          with("é", "e\u0301"),
		"old Mac line ends":      with("\n", "\r"),
		"padded":                 with(",", " , "),
		"labels for people":      with("name", "WEAPON", "vertical_speed", "\"Vertical speed\n(m/s)\"", "speed", "Muzzle velocity [m/s]"),
		"title":                  "sep=,\n\"My rifles; by name, speed\n,,,\n\n" + cleanTable,
		"empty rows and notes":   with("slow", "\n,,,\n# retired,1,2,3\nslow") + "\n,,,\n#end\n",
		"joined tables":          with("slow", "name,speed,drag,vertical_speed\nslow"),
		"words for nothing":      with("0,\n", "0,N/A\n"),
		"units row":              with("Mercié", "unit,(m/s),1/m,\nMercié"),
		"units as dashes":        with("Mercié", ",-,[-],–\nMercié"),
		"Markdown":               "|" + strings.TrimSuffix(with(",", "|", "\nMercié", "|\n|---|--:|--:|--:|\n|Mercié", "\n", "|\n|"), "|"),
		"the game's labels":      "WeapShowName,InitialSpeed,Drag,InitialSpeedY,Gravity\nMercié,1200,0.0025,1.045,-12\nslow,570.5,0,,12\n",
		"a second label unused":  "velocity,name,speed,drag,vertical_speed\n1,Mercié,1200,0.0025,1.045\n2,slow,570.5,0,\n",
		"total row":              cleanTable + "Total,1770.5,0.0025,1.045\n",
		"wide digits":            with("1200", "１２００"),
		"invisible characters":   with("slow", "\u200bslow\u202e"),
		"short row":              with("0,\n", "0"),
		"other order and extras": ",Drag,notes,Vertical Speed,Name,Speed,\n1,.0025,\"a, b\nc\",+1.045,Mercié,1200,\n2,0,,,slow,570.5,\n",
	}
}

func TestEveryVariantReadsLikeTheCleanTable(t *testing.T) {
	for name, table := range tableVariants() {
		got, err := rifle.ReadWeapons(strings.NewReader(table))
		if diff := cmp.Diff(cleanWeapons, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestNoRowGoesWithoutAWord(t *testing.T) {
	table, err := rifle.ReadTable(strings.NewReader(`Early,900,0
,,,
name,speed,drag,price
,m/s,1/m
Long,800,0.002
Average,700,0.002
Short,500,0.003
# retired,1,2
name,speed,drag,price
Mean,666.7,0.0023
Total,2000,0.007
`), "")
	var names []string
	for _, w := range table.Weapons {
		names = append(names, w.Name)
	}
	if diff := cmp.Diff([]string{"Long", "Average", "Short"}, names); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
	if diff := cmp.Diff([]string{
		`columns that are not read: "price"`,
		`skipped row 1 ("Early,900,0") as a title, being above the header`,
		`skipped row 4 ("m/s") as holding units or nothing`,
		`skipped row 8 ("# retired") as a note`,
		`skipped row 9 ("name") as the header again`,
		`skipped row 10 ("Mean"), row 11 as a summary; if it is a weapon, give it another name`,
	}, table.Notes); diff != "" {
		t.Error(diff)
	}
	if clean, err := rifle.ReadTable(strings.NewReader(cleanTable), ""); err != nil || clean.Notes != nil || clean.AssumedEncoding != "" {
		t.Errorf("a clean table gave %+v, %v", clean, err)
	}
}

func manyWeapons(count int) string {
	var table strings.Builder
	table.WriteString("name,speed,drag\n")
	for i := range count {
		fmt.Fprintf(&table, "w%d,800,0.002\n", i)
	}
	return table.String()
}

func TestBadTablesAreRefusedWithRowAndCause(t *testing.T) {
	const head = "name,speed,drag\n"
	for _, test := range [][2]string{
		{"", "empty"},
		{head, "no weapons"},
		{"g98,880,0.0025\n", "no header"},
		{"title\nname,speed\na,1\n", `row 2: the header has no column "drag"`},
		{"name,sped,drag\na,1,0\n", `did you mean it by "sped"`},
		{"name,speed,drag,gravty\na,1,0,9\n", `did you mean "gravity"`},
		{"name,speed,drag,Speed\na,1,0,2\n", `two columns hold the speed: column 2, "speed", and column 4, "Speed"`},
		{"Weapon,speed,drag,Name\na,1,0,b\n", `two columns hold the name: column 1, "Weapon", and column 4, "Name"`},
		{"name,speed (ft/s),drag\na,2900,0\n", `must be m/s, not "ft/s"`},
		{"title\n\n" + head + "\na,fast,0\n", `row 5: speed "fast" is not a number`},
		{head + "\"two\nlines\",800,0\nb,NaN,0\n", `row 3: speed "NaN" is not a number`},
		{head + ",ft/s,1/m\na,2900,0\n", `row 2: speed "ft/s" is not a number (the unit is m/s)`},
		{head + "a,1e999,0\n", "not a number"},
		{head + "a,800,-0.1\n", "row 2: drag must be from 0 to 1"},
		{head + "a,800\n", `row 2: "a" has no drag`},
		{head + ",800,0\n", "row 2: the name is empty"},
		{head + "a,800,0\nA,700,0\n", `row 3: the name "A" is already used in row 2`},
		{head + "a\a,800,0\n", "cannot be printed"},
		{head + strings.Repeat("n", 101) + ",800,0\n", "limit of 100 characters"},
		{head + "a,800,5,0\n", "beyond the header's 3 columns"},
		{"name,speed,drag,vertical_speed\na,880,0,0025\n", "row 2: 0,0025 may be one number or two cells"},
		{"name;speed;drag\na;1,200;0\n", `row 2: speed "1,200" may be 1.2 or 1200`},
		{"name,speed,drag,notes\na,800,0,\"old\nb,700,0,new\n", "row 2: a quotation mark is opened and not closed"},
		{"name,speed,drag,assumed\na,800,0,mass\n", `assumed lists "mass"`},
		{"PK\x03\x04\x14\x00", "save the sheet as CSV"},
		{manyWeapons(10001), "limit of 10000 weapons"},
		{strings.Repeat("\n", 4<<20+1), "limit of 4 MiB"},
	} {
		_, err := rifle.ReadWeapons(strings.NewReader(test[0]))
		expectError(t, err, test[1])
	}
}

func TestTheLargestTableLoads(t *testing.T) {
	if weapons, err := rifle.ReadWeapons(strings.NewReader(manyWeapons(10000))); len(weapons) != 10000 {
		t.Errorf("got %d weapons, %v", len(weapons), err)
	}
}

func TestFind(t *testing.T) {
	for typed, want := range map[string]string{"G98": "g98", "gewehr 98": "g98", "Benét-Mercié": "benet-mercie", " bar ": "bar"} {
		if got := builtIn(t, typed).Name; got != want {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}
	for typed, want := range map[string]string{
		"sprinfield": `did you mean "springfield"?`, "tank": `did you mean "tankgewehr"?`, "howitzer": "the weapons are g98, springfield",
	} {
		_, err := rifle.Find(rifle.Weapons(), typed)
		expectError(t, err, want)
	}
}

func TestUnpublishedFiguresAreMarked(t *testing.T) {
	for _, w := range rifle.Weapons() {
		want, special := map[string]string{
			"g98": "", "arisaka": "muzzle velocity and upward speed assumed", "m1907": "drag and upward speed assumed",
		}[w.Name]
		if !special {
			want = "upward speed assumed"
		}
		if got := w.AssumedNote(); got != want {
			t.Errorf("%s: got %q, want %q", w.Name, got, want)
		}
	}
}

// FuzzReadWeapons checks that a table which loads gives weapons that can be found and flown.
func FuzzReadWeapons(f *testing.F) {
	for _, table := range tableVariants() {
		f.Add(table)
	}
	f.Add("name,speed,drag,vertical_speed,sight_height,gravity\na,1,0.5,-100,2,0\nb,10000,0.0059,100,0,100\n")
	f.Fuzz(func(t *testing.T, table string) {
		weapons, err := rifle.ReadWeapons(strings.NewReader(table))
		if err != nil {
			return
		}
		var shots []rifle.Shot
		for _, w := range weapons[:min(3, len(weapons))] {
			if _, err := rifle.Find(weapons, w.Name); err != nil {
				t.Error(err)
			}
			for _, zero := range []float64{0, 100} {
				if shot, err := w.Shot(rifle.Setup{Zero: zero}); err == nil {
					shots = append(shots, shot)
				}
			}
		}
		for _, shot := range shots {
			if p := at(t, shot, shot.Reach()); math.IsNaN(p.Time + p.Height + p.Speed + shot.Apex().Height) {
				t.Errorf("%+v ends at %+v", shot.Weapon(), p)
			}
		}
		for _, crossover := range rifle.Crossovers(shots, 500) {
			if !(crossover.Distance > 0 && crossover.Distance <= 500) {
				t.Errorf("got %+v", crossover)
			}
		}
	})
}
