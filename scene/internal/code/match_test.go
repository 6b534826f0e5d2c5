package code

import (
	"os"
	"reflect"
	"testing"
)

var sampleDuel = Code{BuiltIn: "duel-7", Match: &Match{Revision: 2, Players: [2]int{0, 4}, Digest: 0x0123456789abcdef, Turns: []Turn{
	{Wait: 300, Shell: 1, Yaw: 9000, Pitch: 23000, Speed: 2640}, {Wait: 41, Shell: 3, Yaw: 27015, Pitch: 22500, Speed: 2500},
}}}

func TestADuelOfVersion1KeepsOpening(t *testing.T) {
	word, err := os.ReadFile("testdata/duel1.txt")
	if err != nil {
		t.Fatal(err, " ", wordOf(t, sampleDuel))
	}
	if got, err := Decode(string(word)); err != nil || !reflect.DeepEqual(got, sampleDuel) {
		t.Errorf("it gave %+v, %v", got, err)
	}
	part := sampleDuel.Match.encode()
	with := func(part []byte) string {
		return seal(deflate(appendText(append(appendText([]byte{builtInPart}, "duel-7"), matchPart), string(part))))
	}
	requireRefusal(t, with(part[:len(part)-1]), "did not make it")
	requireRefusal(t, with(append([]byte{2}, part[1:]...)), "duel is of version 2.*update")
}
