//go:build !amd64

package mesh

func enter(n *node, p *passage, reach int64, times *[4]int64) uint8 {
	return enterEach(n, p, reach, times)
}
