package app_test

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheChooserTakesPathsAsPeopleTypeThem(t *testing.T) {
	d := newDesktop(t)
	home, err := os.UserHomeDir()
	d.check(err)
	t.Chdir(home)
	d.check(os.Mkdir("my levels", 0o700))
	for _, name := range []string{"Fort.toml", "arch.toml", "fort.txt", ".fort.toml"} {
		d.write(filepath.Join("my levels", name), "title = 'of "+name+"'\n"+bareYard)
	}
	fort := filepath.Join(home, "my levels", "Fort.toml")
	for _, entries := range [][]string{
		{fort}, {` "` + fort + `" `}, {"~/my levels/Fort"}, {"my levels", "..", "lev", "fort"}, {"nowhere", "my levels/Fort.toml"},
	} {
		g := d.play("lab")
		g.key("Ctrl+O")
		for _, typed := range entries {
			g.paste(typed)
			g.key("Enter")
		}
		g.require("of Fort.toml", true)
	}

	g := d.play("lab")
	g.key("Ctrl+O")
	g.press("my levels")
	g.require("fort.txt", false)
	g.wait(1)
	g.press("arch.toml")
	g.require("of arch.toml", true)
}
