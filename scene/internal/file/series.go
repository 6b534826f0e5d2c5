package file

import (
	"fmt"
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
