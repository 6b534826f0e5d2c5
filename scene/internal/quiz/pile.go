package quiz

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/cannonade3d/cannonade/assets/text"
	"github.com/cannonade3d/cannonade/physics"
	"github.com/cannonade3d/cannonade/scene/internal/code"
	"github.com/cannonade3d/cannonade/scene/internal/file"
)

// mostHandIns is the most that one pile takes.
const mostHandIns = 2000

var (
	errNoHandIn = errors.New("there is no hand-in in it")
	errTooMany  = fmt.Errorf("more than %d hand-ins are too many at once", mostHandIns)
)

// Pile is hand-ins as they come. Its zero value is empty.
type Pile struct {
	handIns []*handIn
	papers  map[string]*Paper // by their text
	refused []error
}

type handIn struct {
	code.HandIn
	source string
	paper  *Paper
	pupil  *Pupil // once it has been marked
}

// HoldsHandIn reports whether one of the first codes of a text is a whole hand-in.
func HoldsHandIn(message string) bool {
	c, _ := code.Decode(message)
	starts := code.Split(message)
	return c.HandIn != nil || len(starts) > 1 && slices.ContainsFunc(starts[1:min(len(starts), 50)], func(at int) bool {
		c, _ := code.Decode(message[at:])
		return c.HandIn != nil
	})
}

// MayBeHandIn is false of a file in a folder of them that is hidden, or is a table of marks or the assignment.
func MayBeHandIn(name string) bool {
	return !strings.HasPrefix(name, ".") && !slices.Contains([]string{".csv", ".toml", ".ini"}, strings.ToLower(path.Ext(name)))
}

// Refuse notes what cannot be marked.
func (p *Pile) Refuse(source string, cause error) {
	err := fmt.Errorf("%s: %w", source, cause)
	if !slices.ContainsFunc(p.refused, func(known error) bool { return known.Error() == err.Error() }) {
		p.refused = append(p.refused, err)
	}
}

// Add takes every hand-in of a file or a paste. One that is damaged is named by its source and the words before it.
func (p *Pile) Add(source string, data []byte) {
	message, err := text.Decode(data)
	starts := code.Split(message)
	switch {
	case err != nil:
		p.Refuse(source, errNoHandIn)
		return
	case len(p.handIns)+len(p.refused)+len(starts) > mostHandIns:
		p.Refuse(source, errTooMany)
		return
	}
	found := false
	for i, at := range starts {
		end := append(starts[i+1:len(starts):len(starts)], len(message))[0]
		c, err := code.Decode(message[at:end])
		if err == nil && c.HandIn == nil { // a reply may quote the assignment
			continue
		}
		if found = true; err == nil {
			err = p.take(source, c)
		}
		if err != nil {
			p.Refuse(label(source, message[:at], len(starts) > 1), err)
		}
	}
	if !found {
		p.Refuse(source, errNoHandIn)
	}
}

// label adds to a source the name that stands before a code, or else the code's line.
func label(source, before string, several bool) string {
	lines := strings.Split(strings.TrimRight(before[max(len(before)-4*longestName, 0):], " \t\r\n>"), "\n")
	name, signed := strings.CutSuffix(strings.TrimLeft(lines[len(lines)-1], "> \t"), ":")
	switch {
	case signed && len(name) < 3*longestName && !strings.ContainsFunc(name, isHidden):
		return fmt.Sprintf("%s (%s)", source, name)
	case several:
		return fmt.Sprintf("%s:%d", source, 1+strings.Count(before, "\n"))
	}
	return source
}

func (p *Pile) take(source string, c code.Code) error {
	paper := p.papers[c.Scene]
	if paper == nil {
		scene, err := file.FromCode(c)
		if err == nil {
			paper, err = NewPaper(scene)
		}
		if err != nil {
			return err
		}
		if p.papers == nil {
			p.papers = map[string]*Paper{}
		}
		p.papers[paper.text] = paper
	}
	if _, err := paper.Begin(c.HandIn.Name); err != nil || Key(c.HandIn.Name) == "" {
		return errors.New("it has no proper name")
	}
	p.handIns = append(p.handIns, &handIn{HandIn: *c.HandIn, source: source, paper: paper})
	return nil
}

// Count is the hand-ins for an assignment.
func (p *Pile) Count(assignment *Paper) (count int) {
	for _, each := range p.handIns {
		if each.paper.ID == assignment.ID {
			count++
		}
	}
	return count
}

// Mark marks the hand-ins for an assignment or, if that is nil, for the one that most are for.
func (p *Pile) Mark(assignment *Paper) Marks {
	if assignment == nil {
		counts := map[string]int{}
		for _, each := range p.handIns {
			if counts[each.paper.ID]++; assignment == nil || counts[each.paper.ID] > counts[assignment.ID] {
				assignment = each.paper
			}
		}
	}
	marks := Marks{Paper: assignment, Unmarked: slices.Clone(p.refused)}
	for _, each := range p.handIns {
		switch title := each.paper.Scene.Title; {
		case each.paper.ID == assignment.ID:
			marks.add(each.mark())
		case title == assignment.Scene.Title:
			marks.Unmarked = append(marks.Unmarked, fmt.Errorf("%s (%s): it is for another version of this assignment", each.source, each.Name))
		default:
			marks.Unmarked = append(marks.Unmarked, fmt.Errorf("%s (%s): it is for another assignment, “%s”", each.source, each.Name, title))
		}
	}
	slices.SortStableFunc(marks.Pupils, func(a, b Pupil) int { return strings.Compare(Key(a.Name), Key(b.Name)) })
	return marks
}

func (h *handIn) mark() Pupil {
	if h.pupil == nil {
		answers, _ := h.paper.Begin(h.Name) // it was accepted before
		h.pupil = &Pupil{Quiz: answers}
		if h.Revision != physics.Revision {
			h.pupil.Note = "It was done under another revision of the physics."
		}
		for _, try := range h.Tries {
			if answers.Answer(try) != nil {
				h.pupil.Note = "Tries that break the rules are not counted."
			}
		}
	}
	return *h.pupil
}
