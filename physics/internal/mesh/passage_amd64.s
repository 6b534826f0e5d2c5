#include "go_asm.h"
#include "textflag.h"

// TIME leaves in Y2 when the probe is at one side of each box.
#define TIME(side, axis) \
	MOVBQZX      (passage_sides+side)(BX), CX;     \
	VPMOVZXWD    (AX)(CX*8), X2;                   \
	VCVTDQ2PD    X2, Y2;                           \
	VBROADCASTSD (passage_from+8*side)(BX), Y3;    \
	VSUBPD       Y3, Y2, Y2;                       \
	VBROADCASTSD (passage_pace+8*axis)(BX), Y3;    \
	VMULPD       Y3, Y2, Y2

// func enterAVX2(n *node, p *passage, reach int64, times *[4]int64) (met uint8)
TEXT ·enterAVX2(SB), NOSPLIT, $0-33
	MOVQ         n+0(FP), AX
	MOVQ         p+8(FP), BX
	MOVQ         times+24(FP), DX
	VXORPD       Y0, Y0, Y0
	VBROADCASTSD reach+16(FP), Y1
	TIME(0, 0)
	VMAXPD       Y0, Y2, Y0
	TIME(1, 1)
	VMAXPD       Y0, Y2, Y0
	TIME(2, 2)
	VMAXPD       Y0, Y2, Y0
	TIME(3, 0)
	VMINPD       Y1, Y2, Y1
	TIME(4, 1)
	VMINPD       Y1, Y2, Y1
	TIME(5, 2)
	VMINPD       Y1, Y2, Y1
	VMOVUPD      Y0, (DX)
	VCMPPD       $2, Y1, Y0, Y0 // at most
	VMOVMSKPD    Y0, AX
	VZEROUPPER
	MOVB         AX, met+32(FP)
	RET
