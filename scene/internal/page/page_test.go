package page_test

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"golang.org/x/net/html"

	"github.com/cannonade3d/cannonade/scene/internal/page"
)

// read returns what a browser makes of a page: its elements, its title, and the code that it opens on.
func read(t *testing.T, source []byte) (elements []string, title, opens string) {
	t.Helper()
	tree, err := html.Parse(bytes.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	for node := range tree.Descendants() {
		switch {
		case node.Type != html.ElementNode:
			continue
		case node.Data == "title":
			title = node.FirstChild.Data
		case node.Data == "meta" && node.Attr[0].Val == "opens":
			opens = node.Attr[1].Val
		}
		elements = append(elements, node.Data)
	}
	return elements, title, opens
}

func TestACopyKeepsTextAsText(t *testing.T) {
	copied, err := os.ReadFile("../tools/page/page.html")
	if err != nil {
		t.Fatal(err)
	}
	want, _, _ := read(t, copied)
	for _, text := range []string{"plain", `"><script>alert(1)</script>`, "</title><style>", "<!-- $1 &amp; 城"} {
		if copied, err = page.OpeningOn(copied, text, text); err != nil { // a copy of the last copy
			t.Fatal(err)
		}
		if elements, title, opens := read(t, copied); !slices.Equal(elements, want) || title != text || opens != text {
			t.Errorf("%q gives the title %q and the code %q, in %q", text, title, opens, elements)
		}
	}
	if _, err := page.OpeningOn([]byte("<title>Other</title>"), "a", "b"); err == nil {
		t.Error("another page is taken for ours")
	}
}
