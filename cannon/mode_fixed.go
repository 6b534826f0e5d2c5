package cannon

// fixedMode is Fixed: it turns the barrel so that, for all the wind and the motion of target
// and shooter, the shell lands short, long or on the target, but not to one side.
type fixedMode struct{}

func (fixedMode) name() string { return "fixed" }
func (fixedMode) reads() given { return givenAngle | givenSpeed }

func (fixedMode) hits(s *solver) Solutions {
	t := traverse{flier: &s.flier, pitch: s.angle, speed: s.speed}
	best := t.find()
	s.finder.overCap = best.Velocity.Len() > s.air.speedCap
	if !best.serves || s.finder.overCap {
		s.refusal.launch = best.Launch
	} else if s.admits(best.Launch) {
		return only(best.Launch)
	}
	return Solutions{}
}

func (fixedMode) explain(s *solver) *UnreachableError {
	e := &UnreachableError{Cause: NeverLevel, Nearest: s.refusal.launch}
	if s.gun.mount.leans {
		t := traverse{flier: &s.flier, pitch: s.angle, speed: s.speed}
		if l := t.landingAt(e.Nearest.Yaw); !t.faces(l) {
			e.Cause = CannotFace
		}
	}
	overCap := s.finder.overCap
	s.advise(e)
	s.finder.overCap = overCap
	return e
}
