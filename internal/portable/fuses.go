package portable

// BuildFlag keeps the compiler from fusing. Only arm64 and GOAMD64=v3 and later need it, of the
// platforms that are tested.
const BuildFlag = "-gcflags=all=-d=fmahash=qn"

// Fuses reports whether this build rounds x*y + z once, where others round twice. Its results then
// differ from theirs in the last bit, and after a collapse in everything.
func Fuses() bool {
	const hair = 0x1p-30
	return multiplyAdd(1+hair, 1-hair, -1) != 0 // the product, 1 - hair², rounds to 1
}

//go:noinline
func multiplyAdd(x, y, z float64) float64 { return x*y + z }
