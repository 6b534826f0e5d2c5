package ballistic

import (
	"slices"
	"unsafe"

	"github.com/cannonade3d/cannonade/physics/internal/body"
	"github.com/cannonade3d/cannonade/physics/internal/broadphase"
	"github.com/cannonade3d/cannonade/physics/internal/shape"
	"github.com/cannonade3d/cannonade/physics/internal/vec"
)

// pageSlots is how many slots share a page of a record.
const pageSlots = 16

// Record is what the loose bodies did in one step. It never changes.
type Record struct {
	Final bool // nothing moved in the step, and nothing will
	Bytes int  // that it does not share with the record before

	step int64 // of the world that it was taken from
	// Both are by slot, and nil where a page would be empty. A page of resting
	// bodies is shared with the record before, unless one has woken or come to rest.
	moving, resting []*page
	bounds          broadphase.Box
	blasts          []body.Blast // between the step before and this one
	colliders       *colliders   // nil while they are as they were when the recording began
}

// colliders is the fixed bodies of one layout. It never changes.
type colliders struct {
	layout uint64
	tree   broadphase.Tree
	all    []*body.Body // by slot
}

// recorder is what one record shares with the next.
type recorder struct {
	began     bool
	layout    uint64
	colliders *colliders
	resting   []*page
	copies    []*body.Body // by slot; they never change
}

// copyOf returns a lasting copy of a body, for its shape and its nature.
func (k *recorder) copyOf(b *body.Body, r *Record) *body.Body {
	known := k.copies[b.Slot]
	if known == nil || known.Handle != b.Handle || !b.Loose() && known.Solid != b.Solid {
		known, r.Bytes = new(*b), r.Bytes+int(unsafe.Sizeof(*b))
		k.copies[b.Slot] = known
	}
	return known
}

// follow brings the recorder up to the step that a record is of.
func (k *recorder) follow(set *body.Set, r *Record) {
	const treeBytes = 120 // for each collider
	k.copies = append(k.copies, make([]*body.Body, len(set.All)-len(k.copies))...)
	if k.began && k.layout != set.Layout {
		k.colliders = &colliders{set.Layout, set.Colliders.Clone(), make([]*body.Body, len(set.All))}
		for i := range set.All {
			if b := &set.All[i]; b.State == body.Fixed && !b.Sensor {
				k.colliders.all[i] = k.copyOf(b, r)
			}
		}
		r.Bytes += treeBytes*set.Colliders.Len() + len(set.All)*int(unsafe.Sizeof(r))
	}
	k.began, k.layout, r.colliders = true, set.Layout, k.colliders
}

// page is the bodies of some slots, and the box around all that they did.
type page struct {
	bounds  broadphase.Box
	entries []Entry
	reaches []reach          // beside the entries; a search reads these alone, which are small
	courses []body.CutCourse // of the spheres that have any
}

// reach is a ball around all that a body did in a step.
type reach struct{ x, y, z, radius float32 }

func reachAround(box *broadphase.Box) reach {
	centre := box.Lo.Lerp(box.Hi, 0.5)
	radius := box.Hi.Sub(centre).Len()
	return reach{float32(centre.X), float32(centre.Y), float32(centre.Z), float32(radius + 1e-6*(radius+centre.RoughLen()))}
}

func (r reach) overlaps(other reach) bool {
	x, y, z, both := r.x-other.x, r.y-other.y, r.z-other.z, r.radius+other.radius
	return x*x+y*y+z*z <= both*both
}

// Entry is a body at the end of a step, and where it began.
type Entry struct {
	body.Handle
	Tag            int
	State          body.State
	Centre         vec.V
	Rotation       vec.Quat
	Velocity, Spin vec.V
	origin         vec.V
	originRotation vec.Quat
	inverseMass    float64    // with all that is welded to it
	body           *body.Body // as it was at some time
}

// entryOf returns a body's present state, with a body that has its shape.
func entryOf(set *body.Set, b, like *body.Body) Entry {
	return Entry{b.Handle, b.Tag, b.State, b.Centre, b.Rotation, b.Velocity, b.Spin, b.Origin, b.OriginRotation, set.Rigid(b).InverseMass, like}
}

// Record makes r the record of a step that has just ended, given the blasts before it and its Courses.
func (e *Spheres) Record(r *Record, blasts []body.Blast, courses []body.CutCourse) {
	all := e.bodies.All
	pages := (len(all) + pageSlots - 1) / pageSlots
	*r = Record{moving: make([]*page, pages), resting: make([]*page, pages), bounds: broadphase.Empty(), blasts: blasts, step: e.bodies.Steps - 1}
	r.Final = len(blasts) == 0 && e.bodies.Settled()
	r.Bytes = int(unsafe.Sizeof(*r)) + 2*pages*int(unsafe.Sizeof(r))
	e.recorder.follow(e.bodies, r)
	copy(r.resting, e.recorder.resting)
	var movingStore, restingStore [pageSlots]Entry
	for i := range pages {
		moving, resting, count := movingStore[:0], restingStore[:0], 0
		for slot := i * pageSlots; slot < min((i+1)*pageSlots, len(all)); slot++ {
			b, before := &all[slot], count
			for count < len(courses) && courses[count].Slot == b.Slot {
				count++
			}
			switch {
			case !b.Loose():
			case b.State.Awake() || count > before || b.Origin != b.CentreOfMass() || b.OriginRotation != b.Rotation:
				moving = append(moving, entryOf(e.bodies, b, e.recorder.copyOf(b, r)))
			default:
				resting = append(resting, entryOf(e.bodies, b, e.recorder.copyOf(b, r)))
			}
		}
		r.moving[i], courses = r.newPage(all, moving, courses[:count]), courses[count:]
		if old := r.resting[i]; old == nil || !slices.Equal(old.entries, resting) {
			r.resting[i] = r.newPage(all, resting, nil)
		} else {
			r.bounds.SetUnion(&r.bounds, &old.bounds)
		}
		r.Final = r.Final && len(moving) == 0
	}
	e.recorder.resting = r.resting
}

func (r *Record) newPage(all []body.Body, entries []Entry, courses []body.CutCourse) *page {
	if len(entries) == 0 {
		return nil
	}
	p := &page{broadphase.Empty(), slices.Clone(entries), make([]reach, len(entries)), slices.Clone(courses)}
	for i := range entries {
		entry, b := &entries[i], &all[entries[i].Slot]
		var box, course broadphase.Box
		if box.SetAround(entry.Centre, entry.Centre, b.Radius); !entry.State.Free() {
			box = b.Bounds(b.Shift().Neg(), b.Swing(b.Turn().Len()))
		}
		for ; len(courses) > 0 && courses[0].Slot == b.Slot; courses = courses[1:] {
			courses[0].Bound(&course, b.Radius)
			box.SetUnion(&box, &course)
		}
		p.reaches[i] = reachAround(&box)
		p.bounds.SetUnion(&p.bounds, &box)
	}
	r.bounds.SetUnion(&r.bounds, &p.bounds)
	r.Bytes += int(unsafe.Sizeof(*p)) + cap(p.entries)*int(unsafe.Sizeof(Entry{})+unsafe.Sizeof(reach{})) + cap(p.courses)*int(unsafe.Sizeof(body.CutCourse{}))
	return p
}

// Find returns a loose body's entry, or nil.
func (r *Record) Find(h body.Handle) *Entry {
	if e := r.inSlot(h.Slot); e != nil && e.Handle == h {
		return e
	}
	return nil
}

func (r *Record) inSlot(slot int32) *Entry {
	for _, pages := range [...][]*page{r.moving, r.resting} {
		if i := int(slot) / pageSlots; i < len(pages) && pages[i] != nil {
			if at := slices.IndexFunc(pages[i].entries, func(e Entry) bool { return e.Slot == slot }); at >= 0 {
				return &pages[i].entries[at]
			}
		}
	}
	return nil
}

// near calls visit with each entry that may have been in a box, and the segments of its page.
func (r *Record) near(box *broadphase.Box, visit func(*Entry, []body.CutCourse)) {
	if !r.bounds.Overlaps(box) {
		return
	}
	around := reachAround(box)
	for _, pages := range [...][]*page{r.moving, r.resting} {
		for _, p := range pages {
			if p == nil || !p.bounds.Overlaps(box) {
				continue
			}
			for i, reach := range p.reaches {
				if reach.overlaps(around) {
					visit(&p.entries[i], p.courses)
				}
			}
		}
	}
}

// moving returns a body as it moved in the step.
func (e *Entry) moving() shape.Moving {
	m := e.body.Moving
	m.Centre, m.Rotation, m.Axes, m.Origin, m.OriginRotation = e.Centre, e.Rotation, e.Rotation.Basis(), e.origin, e.originRotation
	return m
}
