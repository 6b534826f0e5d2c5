package render

import (
	"image/color"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"
)

// The items of instanced graphics. Each is laid out as its shader reads it.

// Instance is one placed copy of a mesh.
type Instance struct {
	X, Y, Z mgl32.Vec3 // the mesh's axes, with their lengths
	Origin  mgl32.Vec3
	Start   float32 // of its triangles, if they are in a table
	Inflate float32 // m by which the surface is pushed out
	Edges   float32 // 1 for a box's edges, 2 for a cylinder's rims
	Floor   float32 // m: the height of what it stands on, which shades its foot
	Glow    float32 // 0 to 1: how white it flashes; down to -1, how far the cracks round a piece are closed
	Color   color.NRGBA
}

// Patch is a square of a terrain, whose heights are in a table.
type Patch struct {
	X, Y, Z       mgl32.Vec3 // a cell's sides, and a metre up
	Corner        mgl32.Vec3
	Start         float32 // of its vertices
	Columns, Rows float32 // the cells from the corner to the terrain's far sides
	Relief        float32 // m: the terrain's full height
	_             float32
	Color         color.NRGBA
}

// Ball is a soft disc that faces the camera.
type Ball struct {
	Centre mgl32.Vec3
	Radius float32
	Color  color.NRGBA
}

// Stroke is a line of one width on the screen.
type Stroke struct {
	From, To mgl32.Vec3
	Width    float32 // as a share of the picture's height
	Color    color.NRGBA
}

// Decal is a rounded rectangle with a soft edge, lying on a surface.
type Decal struct {
	X, Z   mgl32.Vec3 // half its solid sides
	Centre mgl32.Vec3
	Round  float32 // m: the radius of its corners
	Fade   float32 // m beyond its sides at which it is gone
	Lift   float32 // m toward the eye, which keeps it out of uneven ground
	Color  color.NRGBA
}

// Narrow rounds a vector for the graphics card.
func Narrow(v mgl64.Vec3) mgl32.Vec3 { return mgl32.Vec3{float32(v[0]), float32(v[1]), float32(v[2])} }

// Widen undoes that.
func Widen(v mgl32.Vec3) mgl64.Vec3 { return mgl64.Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }
