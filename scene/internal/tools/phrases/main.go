package main

import "fmt"

func main() {
	all, err := collect(".")
	if err != nil {
		panic(err)
	}
	for _, p := range all {
		fmt.Printf("%s\t%v\t%s\n", p.from, p.prose, p.english)
	}
}
