package rifle_test

import (
	"fmt"
	"log"

	"github.com/cannonade3d/cannonade/cannon/rifle"
)

func Example() {
	g98, err := rifle.Find(rifle.Weapons(), "g98")
	if err != nil {
		log.Fatal(err)
	}
	shot, err := g98.Shot(rifle.Setup{})
	if err != nil {
		log.Fatal(err)
	}
	zero, _ := shot.Zero()
	apex := shot.Apex()
	fmt.Printf("%.2f mm high at %.1f m, back on the line of sight at %.1f m\n", apex.Height*1000, apex.Distance, zero)
	// Output: 3.92 mm high at 68.3 m, back on the line of sight at 88.9 m
}
