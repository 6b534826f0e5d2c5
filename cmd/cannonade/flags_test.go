package main

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestParseNumbers(t *testing.T) {
	for text, want := range map[string][]float64{"-3,0,2": {-3, 0, 2}, "1.5, +2 ,1e3": {1.5, 2, 1000}} {
		if got, err := parseNumbers(text, 3); err != nil || !slices.Equal(got, want) {
			t.Errorf("%q gave %v, %v; want %v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"": "want 3 numbers", "1,2": "not 2", "1,2,3,": "not 4", "1,,3": `"" is not`,
		"1,NaN,3": `"NaN" is not`, "-inf,0,0": `"-inf" is not`, "1e999,0,0": `"1e999" is not`, "1,2,\x1b[2J": `"\x1b[2J" is not`,
	} {
		if _, err := parseNumbers(text, 3); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave error %v, want one with %q", text, err, want)
		}
	}
}

func FuzzVectorValue(f *testing.F) {
	for _, seed := range []string{"1,2,3", "-0,.5,1e-320", "nan,1,1", "1,2", "0x1p-2,1_0,3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		before := vectorValue{7, 8, 9}
		v := before
		if err := v.Set(text); err != nil {
			if v != before {
				t.Fatalf("refused %q but changed the value to %v", text, v)
			}
			return
		}
		if slices.ContainsFunc(v[:], func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }) {
			t.Fatalf("accepted %q as %v", text, v)
		}
		var again vectorValue
		if err := again.Set(v.String()); err != nil || again != v {
			t.Fatalf("%v reads back as %v, %v", v, again, err)
		}
	})
}
