package main

import (
	"errors"
	"syscall/js"
	"time"

	"github.com/cannonade3d/cannonade/scene/internal/store/local"
)

// storage is a local.Browser: localStorage, Web Locks and downloads.
type storage struct {
	items  js.Value // undefined if they are forbidden
	locks  js.Value // likewise, as on a host without HTTPS
	others map[string]bool
	mine   map[string]bool
}

func openStorage() *storage {
	s := &storage{others: map[string]bool{}, mine: map[string]bool{}}
	try(func() { s.items = window.Get("Reflect").Call("get", window, "localStorage") }) // Get cannot catch an exception
	if locks := navigator.Get("locks"); locks.Truthy() {
		if state, err := await(locks.Call("query")); err == nil {
			s.locks = locks
			for i := range state.Get("held").Length() {
				s.others[state.Get("held").Index(i).Get("name").String()] = true
			}
		}
	}
	return s
}

func (s *storage) Keys() (keys []string) {
	if s.items.Truthy() {
		all := window.Get("Object").Call("keys", s.items)
		for i := range all.Length() {
			keys = append(keys, all.Index(i).String())
		}
	}
	return keys
}

func (s *storage) Item(key string) (value string, found bool) {
	if !s.items.Truthy() {
		return "", false
	}
	item := s.items.Call("getItem", key)
	return item.String(), !item.IsNull()
}

func (s *storage) SetItem(key, value string) error {
	if !s.items.Truthy() {
		return local.ErrForbidden
	}
	switch try(func() { s.items.Call("setItem", key, value) }) {
	case "":
		return nil
	case "QuotaExceededError":
		return local.ErrFull
	default:
		return local.ErrForbidden
	}
}

func (s *storage) RemoveItem(key string) {
	if s.items.Truthy() {
		s.items.Call("removeItem", key)
	}
}

// forever holds a lock, by returning a promise that never settles.
var forever = js.FuncOf(func(js.Value, []js.Value) any { return window.Get("Promise").Call("race", []any{}) })

func (s *storage) Claim(name string) bool {
	if s.locks.Truthy() && !s.others[name] && !s.mine[name] {
		s.mine[name] = true
		s.locks.Call("request", name, forever)
	}
	return !s.others[name]
}

func (*storage) Download(name string, data []byte) {
	bytes := window.Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(bytes, data)
	const kind = "application/octet-stream" // with none, a browser may add ".txt" to the name
	address := window.Get("URL").Call("createObjectURL", window.Get("Blob").New([]any{bytes}, map[string]any{"type": kind}))
	link := document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	time.AfterFunc(10*time.Minute, func() { window.Get("URL").Call("revokeObjectURL", address) }) // the browser may be asking where to
}

// take reads a FileList into the store, and then opens it.
func (t *tab) take(list js.Value) {
	files := window.Get("Array").Call("from", list) // the list lasts only as long as its event
	go func() {
		var names []string
		for i := range files.Length() {
			name := files.Index(i).Get("name").String()
			data, err := read(files.Index(i))
			t.files.Take(name, data, err)
			names = append(names, name)
		}
		if names != nil {
			t.handle(opening(names...))
		}
	}()
}

func read(file js.Value) ([]byte, error) {
	if file.Get("size").Float() > local.MaxSize {
		return nil, errors.New("the file is too large")
	}
	buffer, err := await(file.Call("arrayBuffer"))
	if err != nil {
		return nil, errors.New("the browser cannot read it; choose files, not a folder")
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, window.Get("Uint8Array").New(buffer))
	return data, nil
}
