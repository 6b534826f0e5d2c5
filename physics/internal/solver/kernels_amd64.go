package solver

import "golang.org/x/sys/cpu"

// vectorKernel is the translation of the kernel with the same name.
type vectorKernel func(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)

var vectorKernels = [contactStages][Face | Rolling + 1]vectorKernel{
	prepare:     {preparePointAVX2, prepareFaceAVX2, preparePointAVX2, prepareFaceAVX2},
	warmStart:   {warmPointAVX2, warmFaceAVX2, warmPointAVX2, warmFaceAVX2},
	solveNormal: {pushPointAVX2, pushFaceAVX2, pushPointAVX2, pushFaceAVX2},
	relax:       {relaxPointAVX2, relaxFaceAVX2, relaxRollingPointAVX2, relaxRollingFaceAVX2},
	levelPush:   {Face: levelPushFaceAVX2},
	levelRelax:  {Face: levelRelaxFaceAVX2},
	finish:      {finishPointAVX2, finishFaceAVX2, finishPointAVX2, finishFaceAVX2},
}

var useAVX2 = cpu.X86.HasAVX2

func runKernel(s stage, kind Kind, batches []batch, contacts []Contact, bodies []Body, p *pass) {
	if useAVX2 {
		vectorKernels[s][kind](&batches[0], len(batches), &contacts[0], &bodies[0], p)
	} else {
		runPlainKernel(s, kind, batches, contacts, bodies, p)
	}
}

func preparePointAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func prepareFaceAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func warmPointAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func warmFaceAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func pushPointAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func pushFaceAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func relaxPointAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func relaxFaceAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func relaxRollingPointAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func relaxRollingFaceAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func levelPushFaceAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func levelRelaxFaceAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func finishPointAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
func finishFaceAVX2(batches *batch, count int, contacts *Contact, bodies *Body, p *pass)
