package solver

//go:generate go run ./vectorize

// kernel does one stage for one kind of contact.
type kernel func(c *constraint, m *Contact, a, b *Body, p *pass)

// kernels is by stage, and by the properties Face and Rolling.
var kernels = [contactStages][Face | Rolling + 1]kernel{
	prepare:     {preparePoint, prepareFace, preparePoint, prepareFace},
	warmStart:   {warmPoint, warmFace, warmPoint, warmFace},
	solveNormal: {pushPoint, pushFace, pushPoint, pushFace},
	relax:       {relaxPoint, relaxFace, relaxRollingPoint, relaxRollingFace},
	levelPush:   {Face: levelPushFace},
	levelRelax:  {Face: levelRelaxFace},
	finish:      {finishPoint, finishFace, finishPoint, finishFace},
}

// runPlainKernel takes the contacts of the batches one at a time.
func runPlainKernel(s stage, kind Kind, batches []batch, contacts []Contact, bodies []Body, p *pass) {
	kernel := kernels[s][kind]
	for i := range batches {
		b := &batches[i]
		for lane := range b.count {
			kernel(&b.constraints[lane], &contacts[b.contact[lane]], &bodies[b.a[lane]], &bodies[b.b[lane]], p)
		}
	}
}

func preparePoint(c *constraint, m *Contact, a, b *Body, p *pass) { c.prepare(m, a, b, p, 1) }
func prepareFace(c *constraint, m *Contact, a, b *Body, p *pass)  { c.prepare(m, a, b, p, MaxPoints) }
func warmPoint(c *constraint, _ *Contact, a, b *Body, _ *pass)    { c.warmStart(a, b, 1) }
func warmFace(c *constraint, _ *Contact, a, b *Body, _ *pass)     { c.warmStart(a, b, MaxPoints) }
func pushPoint(c *constraint, _ *Contact, a, b *Body, p *pass)    { c.solveNormal(a, b, p, 1, true) }
func pushFace(c *constraint, _ *Contact, a, b *Body, p *pass) {
	c.solveNormal(a, b, p, MaxPoints, true)
}
func relaxPoint(c *constraint, _ *Contact, a, b *Body, p *pass)        { c.relax(a, b, p, 1, false) }
func relaxFace(c *constraint, _ *Contact, a, b *Body, p *pass)         { c.relax(a, b, p, MaxPoints, false) }
func relaxRollingPoint(c *constraint, _ *Contact, a, b *Body, p *pass) { c.relax(a, b, p, 1, true) }
func relaxRollingFace(c *constraint, _ *Contact, a, b *Body, p *pass) {
	c.relax(a, b, p, MaxPoints, true)
}
func levelPushFace(c *constraint, _ *Contact, a, b *Body, p *pass) { c.level(a, b, p, true) }
func levelRelaxFace(c *constraint, _ *Contact, a, b *Body, p *pass) {
	c.follow(a, b, MaxPoints)
	c.level(a, b, p, false)
}
func finishPoint(c *constraint, m *Contact, _, _ *Body, p *pass) { c.finish(m, p, 1) }
func finishFace(c *constraint, m *Contact, _, _ *Body, p *pass)  { c.finish(m, p, MaxPoints) }
