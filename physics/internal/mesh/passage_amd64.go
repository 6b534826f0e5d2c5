package mesh

import "golang.org/x/sys/cpu"

func enter(n *node, p *passage, reach int64, times *[4]int64) uint8 {
	if cpu.X86.HasAVX2 {
		return enterAVX2(n, p, reach, times)
	}
	return enterEach(n, p, reach, times)
}

// enterAVX2 is enterEach for the four boxes at once, with the same bits.
//
//go:noescape
func enterAVX2(n *node, p *passage, reach int64, times *[4]int64) (met uint8)
