// Package internal_test holds the packages of scene to the layout in docs/programming/architecture.md.
package internal_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const (
	scene    = "github.com/cannonade3d/cannonade/scene"
	internal = scene + "/internal/"
)

// layers lists the packages from the top down. Each may import only those of later lines.
// One that is not listed, such as file/model, belongs to the folder that it is in.
var layers = []string{
	"tools",
	"app",
	"hud",
	"lab/view",
	"scenegraph",
	"render",
	"session edit",
	"quiz",
	"lab action ui camera audio clip",
	"campaign duel",
	"sandbox",
	"aim",
	"lookahead goal bank",
	"sim",
	"fort prefs progress store/disk store/local page",
	"file mirror",
	"code fracture lang tomltree store",
}

// What the app must do without, so that it runs on any platform, and the packages that may use each.
var confined = map[string][]string{
	"os":                    {"store/disk", "file", "audio", "tools"}, // file only for the commands' Load
	"syscall":               {"store/disk", "render", "audio", "ui"},
	"net":                   nil,
	"github.com/fsnotify":   {"store/disk"},
	"github.com/go-gl/glfw": nil,
	"github.com/go-gl/gl":   {"render"},
	internal + "store/disk": {"tools"},
}

// sources calls visit with each Go file of scene but the tests, on every platform, and its folder within scene.
func sources(t *testing.T, visit func(folder string, source *ast.File)) {
	t.Helper()
	err := filepath.WalkDir("..", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err == nil {
			visit(strings.TrimPrefix(filepath.ToSlash(filepath.Dir(name)), "../"), source)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// layerOf returns the name under which a package is listed, and its line.
func layerOf(t *testing.T, pkg string) (listed string, line int) {
	t.Helper()
	for listed = pkg; listed != "."; listed = path.Dir(listed) {
		if line = slices.IndexFunc(layers, func(l string) bool { return slices.Contains(strings.Fields(l), listed) }); line >= 0 {
			return listed, line
		}
	}
	t.Fatalf("the package %s is in no layer", pkg)
	return "", 0
}

func within(pkg, folder string) bool { return pkg == folder || strings.HasPrefix(pkg, folder+"/") }

func TestImportsGoOneWay(t *testing.T) {
	sources(t, func(folder string, source *ast.File) {
		pkg, isInternal := strings.CutPrefix(folder, "internal/")
		if !isInternal {
			return
		}
		listed, line := layerOf(t, pkg)
		for _, spec := range source.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // it has been parsed
			if other, is := strings.CutPrefix(imported, internal); is {
				if otherListed, otherLine := layerOf(t, other); otherListed != listed && otherLine <= line {
					t.Errorf("%s imports %s, which is not below it", pkg, other)
				}
			} else if within(imported, scene) && listed != "tools" {
				t.Errorf("%s imports the public %s", pkg, imported)
			}
			for what, users := range confined {
				if within(imported, what) && imported != "net/url" && !slices.Contains(users, listed) {
					t.Errorf("%s imports %s, which only %q may", pkg, imported, users)
				}
			}
		}
	})
}

func TestTheManualNamesOnlyFilesThatExist(t *testing.T) {
	page, err := os.ReadFile("../../docs/programming/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	named := regexp.MustCompile("`([a-z0-9_/]+\\.(?:go|h))`").FindAllSubmatch(page, -1)
	if len(named) < 20 {
		t.Errorf("found only %d files", len(named))
	}
	for _, match := range named {
		_, under := os.Stat(string(match[1]))
		if _, fromTop := os.Stat("../../" + string(match[1])); under != nil && fromTop != nil {
			t.Errorf("there is no %s", match[1])
		}
	}
}

func TestNoTypeHasFarOverFortyMethods(t *testing.T) {
	const most = 45
	methods := map[string]map[string]bool{} // by name, since each platform may have its own of one
	sources(t, func(folder string, source *ast.File) {
		for _, declared := range source.Decls {
			if f, is := declared.(*ast.FuncDecl); is && f.Recv != nil {
				for node := range ast.Preorder(f.Recv.List[0].Type) {
					if name, is := node.(*ast.Ident); is {
						receiver := folder + "." + name.Name
						if methods[receiver] == nil {
							methods[receiver] = map[string]bool{}
						}
						methods[receiver][f.Name.Name] = true
						break
					}
				}
			}
		}
	})
	if len(methods["internal/app.App"]) == 0 {
		t.Error("the app's methods were not found")
	}
	for receiver, names := range methods {
		if len(names) > most {
			t.Errorf("%s has %d methods: split it by what its parts own", receiver, len(names))
		}
	}
}
