// Command page writes Cannonade as one HTML file. Run it from the top of the repository:
//
//	go run ./scene/internal/tools/page dist/cannonade.html
package main

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/template"

	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/page"
)

const (
	program = "./scene/web"
	most    = 8_000_000 // bytes of the page

	partSize   = 3 << 16 // bytes of the packed program for each step of the progress bar
	startSteps = 2       // as in loader.js
)

var (
	//go:embed page.html
	layout string
	//go:embed loader.js
	loader string
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: page FILE.html")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal("page: ", err)
	}
}

func write(path string) error {
	stage, err := os.MkdirTemp("", "cannonade-page")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(stage) }() // it is temporary
	parts, err := compile(filepath.Join(stage, "program.wasm"))
	if err != nil {
		return err
	}
	root, err := run("go", "env", "GOROOT")
	if err != nil {
		return err
	}
	runtime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return err
	}
	licences, err := gatherLicences(filepath.Join(stage, "licences"))
	if err != nil {
		return err
	}
	translations, err := translateLoader()
	if err != nil {
		return err
	}
	var html bytes.Buffer
	err = template.Must(template.New("page").Parse(layout)).Execute(&html, struct {
		Runtime, Loader, Translations, Licences string
		Parts                                   []string
		Steps                                   int
	}{string(runtime), loader, string(translations), licences, parts, len(parts) + startSteps})
	if err != nil {
		return err
	}
	if html.Len() > most {
		return fmt.Errorf("it would have %d bytes, and may have %d", html.Len(), most)
	}
	fmt.Printf("%s: %.1f MB\n", path, float64(html.Len())/1e6)
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, html.Bytes(), 0o644)) //nolint:gosec // it is for a web server to read
}

// translateLoader returns the loader's messages in each language, as JSON, since it speaks when the program cannot.
func translateLoader() ([]byte, error) {
	all := map[string]map[string]string{}
	for _, each := range lang.BuiltIn() {
		l, err := lang.Load(each.Code)
		if err != nil {
			return nil, err
		}
		all[each.Code] = map[string]string{}
		for _, english := range page.Failures(loader) {
			all[each.Code][english] = l.Text(english)
		}
	}
	return json.Marshal(all)
}

// run runs a tool that builds for the browser, and returns what it prints.
func run(name string, arguments ...string) (string, error) {
	command := exec.Command(name, arguments...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), os.Stderr
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", command, err)
	}
	return strings.TrimSpace(string(printed)), nil
}

// compile returns the program gzipped, in parts, each in base64.
func compile(path string) (parts []string, err error) {
	if _, err := run("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", path, program); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(wasm)
	if err = errors.Join(err, packer.Close()); err != nil {
		return nil, err
	}
	for part := range slices.Chunk(packed.Bytes(), partSize) {
		parts = append(parts, base64.StdEncoding.EncodeToString(part))
	}
	return parts, nil
}

// gatherLicences returns ours and those of all that the program links, since the page travels by itself.
func gatherLicences(folder string) (string, error) {
	if _, err := run(".ci/licences", folder, program); err != nil {
		return "", err
	}
	all, err := os.ReadFile("LICENSE")
	if err != nil {
		return "", err
	}
	files := os.DirFS(folder)
	err = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(files, name)
		all = fmt.Appendf(all, "\n==== %s\n\n%s", name, text)
		return err
	})
	return string(all), err
}
