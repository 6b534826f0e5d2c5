package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/qmuntal/gltf"

	"github.com/cannonade3d/cannonade/physics"
)

// instance is a mesh at a place.
type instance struct {
	node  *gltf.Node
	world mgl64.Mat4
}

// mesh is the primitives of a glTF mesh that have triangles.
type mesh struct {
	primitives []*gltf.Primitive
	triangles  int
}

// walk finds a scene's meshes, and counts their triangles before any is made.
type walk struct {
	*gltfReading
	meshes    map[int]mesh
	worlds    map[int]mgl64.Mat4 // by node
	instances []instance
	visits    int
	triangles int
}

func (g *gltfReading) readScene() error {
	roots, err := g.roots()
	if err != nil {
		return err
	}
	w := walk{gltfReading: g, meshes: map[int]mesh{}, worlds: map[int]mgl64.Mat4{}}
	for _, root := range roots {
		if err := w.visit(root, mgl64.Ident4(), 0); err != nil {
			return err
		}
	}
	for _, each := range w.instances {
		world := w.skinned(each)
		for _, primitive := range w.meshes[*each.node.Mesh].primitives {
			if err := g.addPrimitive(primitive, world); err != nil {
				return err
			}
		}
	}
	return nil
}

// roots returns the nodes of the file's scene. A library of parts has none, and is shown whole.
func (g *gltfReading) roots() (roots []int, err error) {
	d := &g.document
	if len(d.Scenes) > 0 {
		scene, err := pick(d.Scenes, *cmp.Or(d.Scene, new(int)), "scene")
		if err != nil {
			return nil, err
		}
		return scene.Nodes, nil
	}
	if len(d.Nodes) == 0 {
		for i := range d.Meshes {
			d.Nodes = append(d.Nodes, &gltf.Node{Mesh: &i, Scale: gltf.DefaultScale})
		}
	}
	isChild := map[int]bool{}
	for _, node := range d.Nodes {
		for _, child := range cmp.Or(node, new(gltf.Node)).Children {
			isChild[child] = true
		}
	}
	for i := range d.Nodes {
		if !isChild[i] {
			roots = append(roots, i)
		}
	}
	return roots, nil
}

func (w *walk) visit(index int, parent mgl64.Mat4, depth int) error {
	const deepest, mostVisits = 4096, 1_000_000
	node, err := pick(w.document.Nodes, index, "node")
	switch w.visits++; {
	case err != nil:
		return err
	case depth > min(deepest, len(w.document.Nodes)):
		return fmt.Errorf("it is damaged: node %d is inside itself, or more than %d levels deep", index, deepest)
	case w.visits > mostVisits:
		return fmt.Errorf("too many nodes: the limits are %d, and %d triangles", mostVisits, physics.MaxTriangles)
	case node.Extensions[instancing] != nil:
		return unsupported(instancing)
	}
	world := parent.Mul4(placeOf(node))
	w.worlds[index] = world
	if node.Mesh != nil && world.Mat3() != (mgl64.Mat3{}) { // a scale of 0 hides it
		found, err := w.mesh(*node.Mesh)
		if err != nil {
			return err
		}
		if w.triangles += found.triangles; w.triangles > physics.MaxTriangles {
			return errTooManyTriangles
		}
		w.instances = append(w.instances, instance{node, world})
	}
	for _, child := range node.Children {
		if err := w.visit(child, world, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func placeOf(node *gltf.Node) mgl64.Mat4 {
	if matrix := node.MatrixOrDefault(); matrix != gltf.DefaultMatrix {
		return matrix
	}
	t, r, s := node.Translation, node.RotationOrDefault(), node.Scale
	turn := mgl64.Quat{W: r[3], V: mgl64.Vec3(r[:3])}.Normalize()
	return mgl64.Translate3D(t[0], t[1], t[2]).Mul4(turn.Mat4()).Mul4(mgl64.Scale3D(s[0], s[1], s[2]))
}

// skinned places a mesh that has a skeleton by its first bone, in the pose in which it was bound.
func (w *walk) skinned(each instance) mgl64.Mat4 {
	if each.node.Skin == nil {
		return each.world
	}
	skin, err := pick(w.document.Skins, *each.node.Skin, "skin")
	if err != nil || len(skin.Joints) == 0 || skin.InverseBindMatrices == nil {
		return each.world
	}
	bone, shown := w.worlds[skin.Joints[0]]
	matrices, err := w.accessor(*skin.InverseBindMatrices)
	var unbind mgl64.Mat4
	if !shown || err != nil || matrices.count == 0 || matrices.width != len(unbind) {
		return each.world
	}
	for i := range unbind {
		unbind[i] = matrices.component(0, i)
	}
	return bone.Mul4(unbind)
}

func (w *walk) mesh(index int) (mesh, error) {
	found, known := w.meshes[index]
	if known {
		return found, nil
	}
	from, err := pick(w.document.Meshes, index, "mesh")
	if err != nil {
		return found, err
	}
	for _, primitive := range from.Primitives {
		list, placed := cmp.Or(primitive, new(gltf.Primitive)).Attributes[gltf.POSITION]
		if !placed {
			continue
		}
		corners, err := pick(w.document.Accessors, *cmp.Or(primitive.Indices, &list), "accessor")
		switch {
		case err != nil:
			return found, err
		case primitive.Extensions[draco] != nil && corners.BufferView == nil:
			return found, unsupported(draco)
		}
		if count := triangleCount(primitive.Mode, corners.Count); count > 0 {
			found = mesh{append(found.primitives, primitive), found.triangles + min(count, physics.MaxTriangles+1)}
		}
	}
	w.meshes[index] = found
	return found, nil
}

func triangleCount(mode gltf.PrimitiveMode, corners int) int {
	switch mode {
	case gltf.PrimitiveTriangles:
		return corners / 3
	case gltf.PrimitiveTriangleStrip, gltf.PrimitiveTriangleFan:
		return max(corners, 2) - 2
	default:
		return 0
	}
}

// cornersOf returns where a triangle's corners are in a primitive's list.
func cornersOf(mode gltf.PrimitiveMode, i int) [3]int {
	switch mode {
	case gltf.PrimitiveTriangleStrip:
		return [3]int{i, i + 1 + i%2, i + 2 - i%2}
	case gltf.PrimitiveTriangleFan:
		return [3]int{0, i + 1, i + 2}
	default:
		return [3]int{3 * i, 3*i + 1, 3*i + 2}
	}
}

// source is the vertices of a primitive at a place.
type source struct {
	look
	positions, normals, uvs, colors accessor
	world                           mgl64.Mat4
	forNormals                      mgl64.Mat3
}

func (g *gltfReading) sourceOf(primitive *gltf.Primitive, world mgl64.Mat4) (s source, err error) {
	s = source{look: g.lookOf(primitive.Material), world: world}
	x, y, z := world.Mat3().Cols()
	if s.forNormals = mgl64.Mat3FromCols(y.Cross(z), z.Cross(x), x.Cross(y)); world.Mat3().Det() < 0 {
		s.forNormals = s.forNormals.Mul(-1)
	}
	if s.positions, err = g.accessor(primitive.Attributes[gltf.POSITION]); err == nil && s.positions.width != 3 {
		err = errors.New("it is damaged: its positions are not x, y and z")
	}
	optional := func(name string) (a accessor) {
		if index, has := primitive.Attributes[name]; has {
			if found, err := g.accessor(index); err == nil && found.count >= s.positions.count {
				return found
			}
			g.note("its %s is damaged, and left out", name)
		}
		return a
	}
	s.normals, s.colors, s.uvs = optional(gltf.NORMAL), optional(gltf.COLOR_0), optional(fmt.Sprint("TEXCOORD_", s.uvSet))
	return s, err
}

func (s *source) addVertex(part *Part, element int) error {
	position := s.world.Mul4x1(s.positions.at(element).Vec3().Vec4(1)).Vec3()
	if !finite(position[0] + position[1] + position[2]) {
		return errors.New("it is damaged: a vertex is not a number")
	}
	part.Positions = append(part.Positions, position)
	if s.normals.count > 0 {
		part.setNormal(s.forNormals.Mul3x1(s.normals.at(element).Vec3()))
	}
	if s.uvs.count > 0 {
		uv := s.uvPlace.Mul3x1(s.uvs.at(element).Vec2().Vec3(1))
		part.setUV(uv[0], uv[1])
	}
	if s.colors.count > 0 {
		light := s.colors.at(element)
		part.setColor(fromLinear(light[0], light[1], light[2]))
	}
	return nil
}

// addPrimitive makes only the vertices that its triangles use, since primitives may share one long list.
func (g *gltfReading) addPrimitive(primitive *gltf.Primitive, world mgl64.Mat4) error {
	s, err := g.sourceOf(primitive, world)
	indices := accessor{count: s.positions.count}
	if err == nil && primitive.Indices != nil {
		indices, err = g.accessor(*primitive.Indices)
	}
	if err != nil {
		return err
	}
	for _, element := range g.taken {
		g.made[element] = 0
	}
	g.taken = g.taken[:0]
	g.made = append(g.made, make([]int32, max(s.positions.count-len(g.made), 0))...)

	part, count, mirrored := &g.Parts[s.part], triangleCount(primitive.Mode, indices.count), world.Mat3().Det() < 0
	part.Triangles = slices.Grow(part.Triangles, count)
	for i := range count {
		var triangle [3]int32
		for corner, element := range cornersOf(primitive.Mode, i) {
			if primitive.Indices != nil {
				index := indices.at(element)[0]
				if !(index >= 0 && index < float64(s.positions.count)) {
					return fmt.Errorf("it is damaged: a triangle has vertex %.0f of %d", index, s.positions.count)
				}
				element = int(index)
			}
			if g.made[element] == 0 {
				if err := s.addVertex(part, element); err != nil {
					return err
				}
				g.made[element], g.taken = int32(len(part.Positions)), append(g.taken, element)
			}
			triangle[corner] = g.made[element] - 1
		}
		if mirrored {
			triangle[1], triangle[2] = triangle[2], triangle[1]
		}
		part.Triangles = append(part.Triangles, triangle)
	}
	return nil
}
