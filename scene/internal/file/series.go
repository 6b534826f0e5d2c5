package file

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// series holds the makers of the built-in scenes that are called NAME-N.
var series = map[string]func(number int) (*Scene, error){}

// RegisterSeries makes NAME-N a built-in scene, for any whole N up to 10¹⁵. A package that is above this one calls it from init.
func RegisterSeries(name string, generate func(number int) (*Scene, error)) { series[name] = generate }

// InSeries splits the name of such a scene, in any letter case.
func InSeries(scene string) (name string, number int, is bool) {
	name, digits, _ := strings.Cut(strings.ToLower(scene), "-")
	number, _ = strconv.Atoi(digits)
	return name, number, series[name] != nil && digits != "" && strings.Trim(digits, "0123456789") == ""
}

func seriesSource(name string, number int) ([]byte, error) {
	if err := seedSpan.check(float64(number)); err != nil {
		return nil, fmt.Errorf("%s-N: %w", name, err)
	}
	s, err := series[name](number)
	if err != nil {
		return nil, fmt.Errorf("%s-%d: %w", name, number, err)
	}
	return s.Encode()
}

var (
	forts     []string
	buildFort func(name string) (*Scene, error)
)

// RegisterForts makes built-in scenes of the campaign's forts, as RegisterSeries does.
func RegisterForts(names []string, build func(name string) (*Scene, error)) {
	forts, buildFort = names, build
}

// Forts returns their names, in the order of play. They come after the Challenges.
func Forts() []string { return slices.Clone(forts) }

func fortSource(name string) ([]byte, error) {
	s, err := buildFort(name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return s.Encode()
}
