package main

import (
	"errors"
	"syscall/js"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	location  = window.Get("location")
	navigator = window.Get("navigator")
)

func element(id string) js.Value { return document.Call("getElementById", id) }

func matches(query string) bool { return window.Call("matchMedia", query).Get("matches").Bool() }

// callback is a function of one argument for JavaScript.
func callback(do func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		do(append(arguments, js.Undefined())[0])
		return nil
	})
}

// on listens for an event for as long as the page lasts.
func on(target js.Value, event string, do func(js.Value)) {
	target.Call("addEventListener", event, callback(do), map[string]any{"passive": false})
}

func prevent(event js.Value) { event.Call("preventDefault") }

// await blocks until a promise settles, so a callback must leave it to a goroutine.
func await(promise js.Value) (result js.Value, err error) {
	done := make(chan struct{})
	kept := callback(func(value js.Value) { result = value; close(done) })
	broken := callback(func(reason js.Value) { err = errors.New(reason.Get("message").String()); close(done) })
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-done
	return result, err
}

// try returns the name of the exception that a call throws, or "".
func try(call func()) (exception string) {
	defer func() {
		if failure := recover(); failure != nil {
			thrown, is := failure.(js.Error)
			if !is {
				panic(failure)
			}
			exception = thrown.Get("name").String()
		}
	}()
	call()
	return ""
}
