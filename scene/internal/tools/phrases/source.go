package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/physics/flight"
	_ "github.com/cannonade3d/cannonade/scene/internal/campaign" // for its series of scenes
	_ "github.com/cannonade3d/cannonade/scene/internal/duel"     // likewise
	"github.com/cannonade3d/cannonade/scene/internal/file"
	"github.com/cannonade3d/cannonade/scene/internal/lang"
	"github.com/cannonade3d/cannonade/scene/internal/page"
)

// Text from these folders can reach the window or the page, but for the files and folders below.
var (
	shown    = []string{"scene/internal", "scene/web", "cannon", "physics", "assets/text", "assets/typeset"}
	notShown = regexp.MustCompile(`_test\.go$|/(testdata|tools|render|mirror|vectorize|workload|bench|peer|page)/|/csv\.go$|` +
		`^cannon/(json|limits|maxrange|mode|target|timed|rifle/read\w*)\.go$|^physics/(control|predict|world|flight/engine)\.go$`)
	// What looks like prose, and is the keys of a binding, a formula, a widget's id or a part of a file.
	notProse = regexp.MustCompile(`^(\S+ )+(Enter|Space|Backspace|Ctrl\+\S+)$|\{[a-zθ]\}|^(in|dock|bar of) \{1\}$|^\{1\} slider$|[\x00-\x1f\x{fffd}]|^[#<(]|^\w+ \((deg|m|m/s)\)$|^\w+ = "`)
)

// generated is a few of the scenes that are made from a seed.
var generated = []string{"duel-1", "duel-2", "duel-3", "fort-1"}

// phrase is a sentence that the program can show.
type phrase struct {
	english string
	from    string // a file's path
	prose   bool   // so that it must be translated; a single word in lower case may be a key or an id
}

// collector gathers phrases in the order of the source, each once.
type collector struct {
	phrases []phrase
	index   map[string]int
	from    string
}

// collect returns the phrases of the Go source under a root, and of the built-in scenes.
func collect(root string) ([]phrase, error) {
	c := &collector{index: map[string]int{}}
	for _, folder := range shown {
		err := filepath.WalkDir(filepath.Join(root, folder), func(name string, _ fs.DirEntry, err error) error {
			relative, _ := filepath.Rel(root, name)
			if c.from = filepath.ToSlash(relative); err != nil || filepath.Ext(name) != ".go" || notShown.MatchString(c.from) {
				return nil //nolint:nilerr // a folder that is not there has no text
			}
			source, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
			if err == nil {
				ast.Inspect(source, c.visit)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	c.from = "scene/internal/tools/page/loader.js"
	loader, _ := os.ReadFile(filepath.Join(root, c.from)) // if it moves, its phrases are stale
	for _, message := range page.Failures(string(loader)) {
		c.add(message, true)
	}
	c.from = "the kinds of things"
	for _, name := range slices.Concat(namesOf(file.JointKinds...), namesOf(file.GoalKinds...), namesOf(file.ShellKinds...), namesOf(file.Modes...),
		namesUpTo(physics.Terrain), namesUpTo(file.Keg), namesUpTo(flight.SemiImplicit)) {
		c.add(name, true)
	}
	c.add("Shift+%s", true)
	c.phrases = append(c.phrases, phrase{"“{1}”", "the quotation marks round a name", true})
	for _, name := range slices.Concat(file.BuiltIn(), file.Challenges(), file.Forts(), generated) {
		s, err := file.Load(name)
		if err != nil {
			return nil, err
		}
		c.from = "the scene " + name
		c.add(name, false)
		c.scene(s)
	}
	return c.phrases, nil
}

func namesOf[T fmt.Stringer](kinds ...T) (names []string) {
	for _, kind := range kinds {
		names = append(names, kind.String())
	}
	return names
}

func namesUpTo[T interface {
	~uint8 | ~int
	fmt.Stringer
}](last T) (names []string) {
	for kind := T(0); kind <= last; kind++ {
		names = append(names, kind.String())
	}
	return names
}

var (
	trailingNumber = regexp.MustCompile(` \d+$`)
	innerNumber    = regexp.MustCompile(`\d+`)
)

func (c *collector) scene(s *file.Scene) {
	c.add(trailingNumber.ReplaceAllString(s.Title, ""), true)
	c.add(s.Lab.Lesson, true)
	if s.Challenge != nil {
		for _, words := range append([]string{s.Challenge.Brief}, s.Challenge.Hints...) {
			c.add(words, true)
		}
	}
	for _, question := range s.Questions {
		c.add(question.Text, true)
		c.add(question.Explanation, true)
	}
	for _, collider := range s.Colliders {
		c.add(collider.Label, true)
		c.add(innerNumber.ReplaceAllString(trailingNumber.ReplaceAllString(file.PlainName(collider.Name), ""), "%d"), true)
	}
}

// The calls whose arguments are not shown.
var silent = regexp.MustCompile(`^(panic|regexp\..*|strings\.(Has|Trim|Cut|Contains|Index|Split|Count|Equal).*|bytes\..*|fmt\.Sscanf|.*\.(Get|Set|Call|Getenv|Format|NewProc|NewLazySystemDLL))$`)

func (c *collector) visit(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.ImportSpec, *ast.Field:
		return false
	case *ast.CallExpr:
		if !silent.MatchString(callee(node.Fun)) {
			return true
		}
		for _, argument := range node.Args {
			if call, is := argument.(*ast.CallExpr); is && strings.HasSuffix(callee(call.Fun), ".Text") { // for the page's own elements
				ast.Inspect(call, c.visit)
			}
		}
		return false
	case *ast.CaseClause:
		for _, statement := range node.Body {
			ast.Inspect(statement, c.visit)
		}
		return false
	case *ast.BinaryExpr:
		if node.Op == token.ADD {
			c.add(c.sum(node), false)
		}
		return node.Op != token.ADD && node.Op != token.EQL && node.Op != token.NEQ
	case *ast.BasicLit:
		if node.Kind == token.STRING {
			c.add(c.sum(node), false)
		}
	}
	return true
}

func callee(function ast.Expr) string {
	switch function := function.(type) {
	case *ast.Ident:
		return function.Name
	case *ast.SelectorExpr:
		return callee(function.X) + "." + function.Sel.Name
	}
	return ""
}

// sum writes a chain of + as a format, and visits the terms that become its arguments.
func (c *collector) sum(term ast.Expr) string {
	if sum, is := term.(*ast.BinaryExpr); is && sum.Op == token.ADD {
		left, right := c.sum(sum.X), c.sum(sum.Y)
		if strings.HasSuffix(left, "%s") && addedSentence.MatchString(right) || strings.HasSuffix(left, ".") && right == "%s" {
			left += "\n"
		}
		return left + right
	}
	if literal, is := term.(*ast.BasicLit); is && literal.Kind == token.STRING {
		text, _ := strconv.Unquote(literal.Value) // it has been parsed
		return text
	}
	ast.Inspect(term, c.visit)
	return "%s"
}

var (
	verb = regexp.MustCompile(`“%s”|%(?:\[(\d)\])?[-+#0]*\d*(?:\.[\d*]+)?([a-zA-Z%])`)
	// An argument that is glued to what comes before it is another clause, or is empty.
	glued         = regexp.MustCompile(`(%[sv]|[a-z])(%s)+$`)
	addedSentence = regexp.MustCompile(`^ [A-Z].*(\.|is )$`)
	afterSentence = regexp.MustCompile(`^%s ([A-Z][a-z]{2,} [a-z])`)
	// The readout drops this start, since its headline says it.
	outOfReach = regexp.MustCompile(`^out of reach ((at|by|for|with) )`)
	word       = regexp.MustCompile(`[A-Za-z]{2}`)
	// Words with a space between them or beside a hole, or one that starts with a capital.
	prose = regexp.MustCompile(`^[A-Z][a-z]+([-+'][a-z]+( [a-z]+)*)?[…?!:]?$|[A-Za-z]{2}[,:;]? [A-Za-z{“"(]|[A-Za-z]{3}[,:;]? \d|[}\d”)°][,:;]? [A-Za-z]{3}|^[A-Z][a-z]* [A-Za-z]`)
)

// add takes each sentence of a format.
func (c *collector) add(format string, needed bool) {
	for _, sentence := range lang.Sentences(format) {
		count := 0
		sentence = afterSentence.ReplaceAllString(sentence, "$1")
		english := verb.ReplaceAllStringFunc(outOfReach.ReplaceAllString(glued.ReplaceAllString(lang.Key(sentence), "$1"), "$1"), func(found string) string {
			parts := verb.FindStringSubmatch(found)
			if parts[2] == "%" {
				return "%"
			}
			if count++; strings.ContainsAny(parts[2], "dfge") {
				return "{#" + strconv.Itoa(count) + "}"
			}
			return "{" + strconv.Itoa(count) + "}"
		})
		english = strings.TrimLeft(english, ",;: ")
		if !word.MatchString(english) || notProse.MatchString(english) {
			continue
		}
		i, known := c.index[english]
		if !known {
			i, c.index[english] = len(c.phrases), len(c.phrases)
			c.phrases = append(c.phrases, phrase{english: english, from: c.from})
		}
		c.phrases[i].prose = c.phrases[i].prose || needed || prose.MatchString(english)
	}
}
