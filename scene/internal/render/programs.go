package render

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/g3n/engine/gls"

	"github.com/cannonade3d/cannonade/assets"
)

// webHeader makes the shaders GLSL ES, for WebGL 2.
const webHeader = "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp sampler2D;\nprecision highp sampler2DShadow;\n"

// pass is one walk over the graph. Its name is defined for the shaders.
type pass string

const (
	depthPass pass = "DEPTH"
	lowPass   pass = "COARSE"
	highPass  pass = "FINE"
)

// program is a compiled shader, or the reason why there is none.
type program struct {
	*gls.Program
	err      error
	finish   Finish // the last that it was sent
	finishAt int32  // negative if it reads none
}

// use is one way of drawing a material.
type use struct {
	material *Material
	pass     pass
	stored   bool // the mesh comes from a table
}

// programs compiles each variant of a shader once, when it is first wanted.
type programs struct {
	header    string
	byUse     map[use]*program
	byDefines map[string]*program
	current   *program
}

func newPrograms(header string) programs {
	return programs{header: header, byUse: map[use]*program{}, byDefines: map[string]*program{}}
}

// use sets the context up to draw a material.
func (d *device) use(u use) error {
	p, m := d.byUse[u], u.material
	if p == nil {
		p = d.find(u)
		d.byUse[u] = p
	}
	if p.err != nil {
		return p.err
	}
	if d.current != p {
		d.current = p
		d.UseProgram(p.Program)
	}
	if p.finishAt >= 0 && p.finish != m.Finish {
		p.finish = m.Finish
		d.Uniform4f(p.finishAt, m.Gloss, m.Opacity, m.Tiling, m.Time)
	}
	if m.RenderSetup(d.GLS); m.FromBehind && u.pass == depthPass {
		d.FrontFace(gls.CW)
	}
	for unit := 0; unit < len(m.Textures) && u.pass != depthPass; unit++ {
		d.bindTexture(unit, m.Textures[unit])
	}
	return nil
}

func (d *device) find(u use) *program {
	names := []string{strings.ToUpper(u.material.Shader()), string(u.pass)}
	if u.stored {
		names = append(names, "STORED")
	}
	if u.pass != depthPass { // a shadow is the same whatever casts it
		names = append(names, slices.Sorted(maps.Keys(u.material.ShaderDefines))...)
	}
	defines := "#define " + strings.Join(names, "\n#define ") + "\n"
	if d.byDefines[defines] == nil {
		p := &program{Program: d.NewProgram()}
		if err := d.compile(p, u.material.Shader(), defines); err != nil {
			reason, _, _ := strings.Cut(err.Error(), "\n") // the rest of a driver's log follows from its first line
			p.err = fmt.Errorf("the graphics driver refused the %s shader: %s", u.material.Shader(), reason)
		}
		d.byDefines[defines] = p
	}
	return d.byDefines[defines]
}

func (d *device) compile(p *program, name, defines string) (err error) {
	defer func() { // gls panics at the answers of a context that has just been lost
		if failure := recover(); failure != nil {
			err = fmt.Errorf("%v", failure)
		}
	}()
	common, commonErr := assets.Shaders.ReadFile("shaders/common.glsl")
	body, bodyErr := assets.Shaders.ReadFile("shaders/" + name + ".glsl")
	if err := errors.Join(commonErr, bodyErr); err != nil {
		return err
	}
	source := defines + string(common) + string(body)
	p.ShowSource = false
	p.AddShader(gls.VERTEX_SHADER, d.header+"#define VERTEX\n"+source)
	p.AddShader(gls.FRAGMENT_SHADER, d.header+"#define FRAGMENT\n"+source)
	if err := p.Build(); err != nil {
		return err
	}
	d.current, p.finishAt = p, p.GetUniformLocation("material")
	d.UseProgram(p.Program)
	for sampler, unit := range map[string]int32{"sheet": 1, "table": tableUnit, "picture": pictureUnit, "shadowMap": shadowUnit} {
		if at := p.GetUniformLocation(sampler); at >= 0 {
			d.Uniform1i(at, unit)
		}
	}
	return nil
}
