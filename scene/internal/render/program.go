package render

import (
	"errors"
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/cannonade3d/cannonade/assets"
)

// The texture units.
const (
	shadowUnit = iota
	atlasUnit
)

// programs holds every compiled shader.
type programs struct {
	solid                  [qualityCount][surfaceCount]uint32
	mark, meshDepth        uint32
	dot, dotDepth          uint32
	sky, stroke, puff, hud uint32
}

func compilePrograms() (programs, error) {
	var failures error
	compile := func(file string, defines ...string) uint32 {
		program, err := compileProgram(file, defines)
		failures = errors.Join(failures, err)
		return program
	}
	p := programs{
		mark: compile("mesh", "MARK"), meshDepth: compile("mesh", "DEPTH"),
		dot: compile("dot"), dotDepth: compile("dot", "DEPTH"),
		sky: compile("sky"), stroke: compile("stroke"), puff: compile("puff"), hud: compile("hud"),
	}
	for surface, name := range [surfaceCount]string{Plain: "PLAIN", Target: "TARGET", Grid: "GRID"} {
		p.solid[Low][surface] = compile("mesh", name)
		p.solid[High][surface] = compile("mesh", name, "FINE")
	}
	return p, failures
}

func compileProgram(file string, defines []string) (uint32, error) {
	common, commonErr := assets.Shaders.ReadFile("shaders/common.glsl")
	body, bodyErr := assets.Shaders.ReadFile("shaders/" + file + ".glsl")
	if err := errors.Join(commonErr, bodyErr); err != nil {
		return 0, err
	}
	program := gl.CreateProgram()
	for stage, kind := range map[string]uint32{"VERTEX": gl.VERTEX_SHADER, "FRAGMENT": gl.FRAGMENT_SHADER} {
		header := "#version 330 core\n#define " + strings.Join(append([]string{stage}, defines...), "\n#define ") + "\n"
		source, free := gl.Strs(header + string(common) + string(body) + "\x00")
		shader := gl.CreateShader(kind)
		gl.ShaderSource(shader, 1, source, nil)
		free()
		gl.CompileShader(shader)
		if log, failed := failure(shader, gl.COMPILE_STATUS, gl.GetShaderiv, gl.GetShaderInfoLog); failed {
			return 0, fmt.Errorf("the %s shader does not compile: %s", file, log)
		}
		gl.AttachShader(program, shader)
		gl.DeleteShader(shader)
	}
	gl.LinkProgram(program)
	if log, failed := failure(program, gl.LINK_STATUS, gl.GetProgramiv, gl.GetProgramInfoLog); failed {
		return 0, fmt.Errorf("the %s shader does not link: %s", file, log)
	}
	gl.UseProgram(program)
	gl.Uniform1i(gl.GetUniformLocation(program, gl.Str("shadowMap\x00")), shadowUnit)
	gl.Uniform1i(gl.GetUniformLocation(program, gl.Str("atlas\x00")), atlasUnit)
	return program, nil
}

// failure reads the log of a shader or program whose status is false.
func failure(object, status uint32, get func(uint32, uint32, *int32), getLog func(uint32, int32, *int32, *uint8)) (log string, failed bool) {
	var succeeded, length int32
	if get(object, status, &succeeded); succeeded == gl.TRUE {
		return "", false
	}
	text := make([]byte, 4096)
	getLog(object, int32(len(text)), &length, &text[0])
	return string(text[:length]), true
}
