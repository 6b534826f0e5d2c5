package scenegraph

// sweepFrames is how often the registries drop what has not been drawn meanwhile.
const sweepFrames = 240

// registry keeps what is costly to make, for as long as it is drawn. The zero value is empty.
type registry[K comparable, V any] struct{ entries map[K]*entry[V] }

type entry[V any] struct {
	value V
	used  bool // since the last sweep
}

// get returns the value for a key, and whether it is new, and so zero.
func (r *registry[K, V]) get(key K) (value *V, isNew bool) {
	e, known := r.entries[key]
	if !known {
		if e = new(entry[V]); r.entries == nil {
			r.entries = map[K]*entry[V]{}
		}
		r.entries[key] = e
	}
	e.used = true
	return &e.value, !known
}

// sweep drops the values that have not been asked for since the last sweep.
func (r *registry[K, V]) sweep(free func(*V)) {
	r.drop(func(_ K, e *entry[V]) bool {
		unused := !e.used
		e.used = false
		return unused
	}, free)
}

func (r *registry[K, V]) drop(which func(K, *entry[V]) bool, free func(*V)) {
	for key, e := range r.entries {
		if which(key, e) {
			free(&e.value)
			delete(r.entries, key)
		}
	}
}
