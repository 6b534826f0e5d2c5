package table

import (
	"encoding/json"
	"io"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/cannonade3d/cannonade/cannon/rifle"
)

type jsonWeapon struct {
	Name          string   `json:"name"`
	Title         string   `json:"title"`
	Speed         float64  `json:"speed"`
	Drag          float64  `json:"drag"`
	VerticalSpeed float64  `json:"vertical_speed"`
	SightHeight   float64  `json:"sight_height"`
	Gravity       float64  `json:"gravity"`
	Assumed       []string `json:"assumed"`
}

type jsonSection struct {
	jsonWeapon
	Zero      *float64  `json:"zero_m"` // null for a bullet that stays under the line of sight
	Pitch     float64   `json:"pitch_deg"`
	Crossings []float64 `json:"crossings_m"`
	Apex      float64   `json:"apex_m"`
	ApexAt    float64   `json:"apex_at_m"`
	Reach     float64   `json:"reach_m"`
	Rows      []jsonRow `json:"rows"`
}

type jsonRow struct {
	Tick     *int     `json:"tick,omitempty"`
	Distance float64  `json:"distance_m"`
	Time     float64  `json:"time_s"`
	Height   float64  `json:"height_m"`
	Speed    float64  `json:"speed"`
	Lead     *float64 `json:"lead_m,omitempty"`
}

type jsonCrossover struct {
	Distance  float64 `json:"distance_m"`
	Leader    string  `json:"leader"`
	Overtaken string  `json:"overtaken"`
}

func (t *Table) writeJSON(w io.Writer) error {
	document := struct {
		Weapons    []jsonSection   `json:"weapons"`
		Crossovers []jsonCrossover `json:"crossovers"`
	}{Crossovers: []jsonCrossover{}}
	for _, s := range t.sections {
		document.Weapons = append(document.Weapons, t.sectionAsJSON(s))
	}
	for _, c := range t.crossovers {
		document.Crossovers = append(document.Crossovers, jsonCrossover(c))
	}
	return json.NewEncoder(w).Encode(document)
}

func (t *Table) sectionAsJSON(s section) jsonSection {
	apex := s.shot.Apex()
	out := jsonSection{
		jsonWeapon: weaponAsJSON(s.shot.Weapon()),
		Pitch:      mgl64.RadToDeg(s.shot.Pitch()),
		Crossings:  append([]float64{}, s.shot.Crossings()...),
		Apex:       apex.Height, ApexAt: apex.Distance, Reach: s.shot.Reach(),
	}
	if zero, ok := s.shot.Zero(); ok {
		out.Zero = &zero
	}
	for i, point := range s.rows {
		row := jsonRow{Distance: point.Distance, Time: point.Time, Height: point.Height, Speed: point.Speed}
		if t.request.Ticks {
			row.Tick = &i
		}
		if t.hasLead() {
			row.Lead = new(t.lead(point))
		}
		out.Rows = append(out.Rows, row)
	}
	return out
}

func writeWeaponsJSON(weapons []rifle.Weapon, w io.Writer) error {
	var document struct {
		Weapons []jsonWeapon `json:"weapons"`
	}
	for _, weapon := range weapons {
		document.Weapons = append(document.Weapons, weaponAsJSON(weapon))
	}
	return json.NewEncoder(w).Encode(document)
}

func weaponAsJSON(w rifle.Weapon) jsonWeapon {
	return jsonWeapon{w.Name, w.Title, w.Speed, w.Drag, w.VerticalSpeed, w.SightHeight, w.Gravity, w.Assumed.Columns()}
}
