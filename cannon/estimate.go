package cannon

import "math"

// scanEstimates finds where the estimate meets the condition held, from time first on.
// It takes the estimate's error at one time as bias, where that is known.
//
// In mild air, doubt × the way through the air × the braking along it bounds the error of an estimated
// excess. Each caller's is well above the most that 25,000 random shots at the edge of reach called for.
func (f *finder) scanEstimates(bias shot, first, doubt float64) scan {
	leastMargin, earliest := math.Inf(1), f.earliestTime()
	at := func(t float64) shot {
		aim, doubt := f.estimateAim(t), doubt
		if bias.time > 0 {
			aim = aim.Add(bias.aim.Mul(min(t/bias.time, 2)))
			doubt *= min(1, 0.1+math.Abs(t/bias.time-1))
		}
		c := f.shotWith(t, aim)
		way := f.target.offset.Len() + f.air.Gravity*t*t/4 + (f.air.feltWind+f.gun.pace+f.target.pace)*t
		if t > 0 {
			leastMargin = min(leastMargin, c.excess-doubt*way*min(1, f.air.Drag*way)*min(1, t/earliest))
		}
		return c
	}
	c := f.scanTimes(at, sweep{first, f.target.scanRatio(coarseRatio), f.target.horizon()}, 1e-4*f.target.offset.Len())
	c.margin = leastMargin
	return c
}

// surelyMisses reports whether the estimates stay so far above the condition that no real shot
// can meet it. That is told only in mild air, where a shell outruns the wind, the shooter and the target.
func (f *finder) surelyMisses(estimates *scan) bool {
	pace := f.air.feltWind + f.gun.pace + f.target.pace
	g, k, distance := f.air.Gravity, f.air.Drag, f.target.offset.Len()
	mild := k*pace*pace < g/2 && pace*pace < g*distance && k*distance < 2 && !f.target.curved
	fine := f.air.rate == 0 || f.earliestTime()*f.air.rate > 4
	return mild && fine && estimates.count == 0 && estimates.margin > 0
}
