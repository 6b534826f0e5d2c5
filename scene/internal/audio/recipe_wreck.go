package audio

var (
	// What each shell adds to the boom as it leaves.
	departures = [...][]layer{
		Ball: nil,
		Bomb: { // a deeper thump, and its fuse
			{hz: 36, sweep: 1.5, level: 0.12, attack: 0.01, decay: 0.2},
			{noise: true, hz: 5200, level: 0.05, delay: 0.12, attack: 0.05, decay: 0.26},
		},
		Cluster: { // its bomblets rattle
			{noise: true, hz: 2400, level: 0.15, delay: 0.1, attack: 0.0005, decay: 0.012},
			{noise: true, hz: 2000, level: 0.13, delay: 0.16, attack: 0.0005, decay: 0.012},
			{noise: true, hz: 2700, level: 0.1, delay: 0.23, attack: 0.0005, decay: 0.012},
			{noise: true, hz: 2200, level: 0.08, delay: 0.32, attack: 0.0005, decay: 0.012},
		},
		Piercer: { // a crack, and a falling whistle
			{noise: true, hz: 4600, sweep: 0.5, level: 0.14, attack: 0.0002, decay: 0.008},
			{hz: 1300, sweep: 1.1, level: 0.07, delay: 0.04, attack: 0.04, decay: 0.24},
		},
		Sticky: { // a cork from a bottle
			{hz: 620, sweep: -0.7, level: 0.2, delay: 0.05, attack: 0.004, decay: 0.05},
			{hz: 380, sweep: -0.5, level: 0.1, delay: 0.15, attack: 0.01, decay: 0.06},
		},
	}

	split = recipe{size: 0.3, layers: []layer{
		{noise: true, hz: 1900, sweep: 2, level: 0.2, attack: 0.0004, decay: 0.014},
		{hz: 210, sweep: 1.5, level: 0.2, attack: 0.001, decay: 0.035},
		{hz: 1500, sweep: 0.6, level: 0.025, delay: 0.06, attack: 0.06, decay: 0.2}, // the bomblets whistle down
		{hz: 1900, sweep: 0.6, level: 0.02, delay: 0.1, attack: 0.06, decay: 0.2},
	}}
	stick = recipe{size: 0.3, halfSpeed: 3, layers: []layer{
		{noise: true, hz: 650, sweep: 2.5, level: 0.22, attack: 0.004, decay: 0.04},
		{hz: 130, sweep: 2.5, level: 0.22, attack: 0.003, decay: 0.05},
		{noise: true, hz: 6000, level: 0.05, delay: 0.15, attack: 0.3, decay: 0.5}, // the fuse
	}}
	pierce = recipe{size: 0.3, halfSpeed: 10, layers: []layer{
		{noise: true, hz: 2800, sweep: 1.2, level: 0.22, attack: 0.0008, decay: 0.012},
		{hz: 1100, sweep: 1.4, level: 0.08, attack: 0.002, decay: 0.07},
		{hz: 120, sweep: 1, level: 0.16, attack: 0.001, decay: 0.03},
	}}

	breaks = [len(knocks)][]layer{
		Ground: knocks[Ground],
		Stone: { // a crack, the rumble of the chunks, and their grit
			{noise: true, hz: 1400, sweep: 1.5, level: 0.2, attack: 0.0006, decay: 0.014},
			{noise: true, hz: 330, sweep: 2, level: 0.18, attack: 0.004, decay: 0.09},
			{hz: 82, sweep: 0.8, level: 0.16, attack: 0.002, decay: 0.06},
			{noise: true, hz: 900, level: 0.09, delay: 0.07, attack: 0.001, decay: 0.02},
			{noise: true, hz: 700, level: 0.07, delay: 0.16, attack: 0.001, decay: 0.025},
			{noise: true, hz: 1700, level: 0.016, delay: 0.08, attack: 0.06, decay: 0.2},
		},
		Wood: { // fibres that give one after another
			{noise: true, hz: 2500, sweep: 1, level: 0.2, attack: 0.0003, decay: 0.007},
			{hz: 190, sweep: 0.5, level: 0.2, attack: 0.001, decay: 0.05},
			{noise: true, hz: 1700, level: 0.16, delay: 0.025, attack: 0.0004, decay: 0.008},
			{noise: true, hz: 2900, level: 0.13, delay: 0.055, attack: 0.0004, decay: 0.006},
			{hz: 520, sweep: 0.4, level: 0.1, delay: 0.06, attack: 0.001, decay: 0.03},
			{noise: true, hz: 1300, level: 0.1, delay: 0.11, attack: 0.0004, decay: 0.012},
			{noise: true, hz: 1100, sweep: 1, level: 0.04, delay: 0.02, attack: 0.02, decay: 0.08},
		},
		Iron: knocks[Iron],
		Glass: { // a crash, and shards that tinkle down
			{noise: true, hz: 6200, level: 0.15, attack: 0.0003, decay: 0.05},
			{hz: 2300, level: 0.09, attack: 0.0004, decay: 0.05},
			{hz: 3700, level: 0.07, delay: 0.02, attack: 0.0004, decay: 0.06},
			{hz: 5300, level: 0.05, delay: 0.09, attack: 0.0004, decay: 0.05},
			{hz: 4300, level: 0.05, delay: 0.19, attack: 0.0004, decay: 0.045},
			{hz: 6100, level: 0.035, delay: 0.3, attack: 0.0004, decay: 0.04},
			{hz: 3300, level: 0.035, delay: 0.43, attack: 0.0004, decay: 0.04},
			{hz: 4900, level: 0.02, delay: 0.58, attack: 0.0004, decay: 0.035},
		},
	}
)
