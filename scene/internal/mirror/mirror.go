// Package mirror converts between the types that package scene declares and their internal twins. Twins have
// the same fields in the same order, which a test of package scene holds them to.
package mirror

import "reflect"

// To returns a value as its twin. Whatever has the same type in both is shared, not copied.
func To[Twin, T any](value T) (twin Twin) {
	assign(reflect.ValueOf(&twin).Elem(), reflect.ValueOf(value))
	return twin
}

func assign(to, from reflect.Value) {
	switch kind := from.Kind(); {
	case to.Type() == from.Type():
		to.Set(from)
	case kind == reflect.Struct:
		for i := range from.NumField() {
			assign(to.Field(i), from.Field(i))
		}
	case kind != reflect.Pointer && kind != reflect.Slice:
		to.Set(from.Convert(to.Type()))
	case from.IsNil():
	case kind == reflect.Pointer:
		to.Set(reflect.New(to.Type().Elem()))
		assign(to.Elem(), from.Elem())
	default:
		to.Set(reflect.MakeSlice(to.Type(), from.Len(), from.Len()))
		for i := range from.Len() {
			assign(to.Index(i), from.Index(i))
		}
	}
}
