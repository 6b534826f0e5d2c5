package scene

// Fire fires the current aim, whatever its status.
func (s *Sandbox) Fire() (Shot, error) { return s.box.Fire() }

// Repeat fires a shot's launch as it stands, whatever the aim, and returns the shot
// with its shell's number. A shot that has a number keeps it.
func (s *Sandbox) Repeat(shot Shot) (Shot, error) { return s.box.Repeat(shot) }

// Shoot fires, steps the world for as long as the flight was predicted, and also
// returns what the shell really touched.
func (s *Sandbox) Shoot() (shot Shot, actual []Contact, err error) {
	shot, actual, _, err = s.ShootFor(0)
	return shot, actual, err
}

// ShootFor is Shoot that runs for at least some seconds, and also returns the loose
// and moving colliders as they are at the step nearest to that time.
func (s *Sandbox) ShootFor(seconds float64) (shot Shot, actual []Contact, bodies []Pose, err error) {
	return s.box.ShootFor(seconds)
}

// Foresee returns the colliders that ShootFor would, and changes nothing.
func (s *Sandbox) Foresee(seconds float64) ([]Pose, error) { return s.box.Foresee(seconds) }
