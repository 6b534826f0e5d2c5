// Glowing, translucent meshes. Variants: OUTLINE, a dark hull a little larger than the mesh;
// GHOST, glass with bright edges.
#ifdef VERTEX
out vec4 color;
#ifdef GHOST
out vec3 onMesh;
out float grazing;
flat out vec4 halfAndBox;
#endif

void main() {
    vec3 size, local, normal;
    mat3 axes;
    placeVertex(size, axes, local, normal);
    color = vec4(tint.rgb * (0.92 + 0.16 * dot(axes * normal, sun.xyz)), tint.a * opacity);
#ifdef OUTLINE
    float width = distance(origin, eye.xyz) * 2.0 * up.w / 600.0; // 1.2 pixels in 720
    local += (finish.y == 1.0 ? sign(local) : normal) * width;
    color.rgb = tint.rgb * 0.16;
#endif
    vec4 world = vec4(axes * local + origin, 1.0);
#ifdef GHOST
    onMesh = local;
    halfAndBox = vec4(size * 0.5, float(finish.y == 1.0));
    grazing = dot(normal, normal) - abs(dot(axes * normal, normalize(eye.xyz - world.xyz)));
#endif
#ifdef DEPTH
    gl_Position = shadowProjection * world;
#else
    gl_Position = viewProjection * world;
#endif
}
#endif

#ifdef FRAGMENT
in vec4 color;
out vec4 pixel;

#ifdef GHOST
in vec3 onMesh;
in float grazing;
flat in vec4 halfAndBox;

void main() {
#ifdef STORED
    vec3 inside = facet.xyz / (fwidth(facet.xyz) + 1e-4); // pixels from each edge
    float edge = clamp(1.4 - min(inside.x, min(inside.y, inside.z)), 0.0, 1.0);
#else
    vec3 inside = (halfAndBox.xyz - abs(onMesh)) / (fwidth(onMesh) + 1e-4); // pixels from each pair of faces
    float second = max(min(inside.x, inside.y), min(max(inside.x, inside.y), inside.z));
    float edge = mix(smoothstep(0.35, 0.8, grazing), clamp(2.0 - second, 0.0, 1.0), halfAndBox.w);
#endif
    pixel = vec4(mix(color.rgb, vec3(1.0), 0.85 * edge), min(color.a * (1.0 + 1.1 * edge), 1.0));
}
#else
void main() { pixel = color; }
#endif
#endif
