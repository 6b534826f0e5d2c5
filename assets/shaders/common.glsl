// Put before every shader. Each other file holds both stages, under VERTEX and FRAGMENT.
// The pass is one of DEPTH (the shadow map), COARSE and FINE.
// They must build both as GLSL 3.30 and as GLSL ES 3.00, which converts no int to float.
layout(std140) uniform Frame {
    mat4 viewProjection, shadowProjection;
    vec4 eye;    // w: fog, 1/m
    vec4 right;  // the camera's axes; w: the tangent of half the picture's width
    vec4 up;     // w: the tangent of half its height
    vec4 sun;    // toward the sun; w: a shadow texel, m
    vec4 screen; // xy: pixels; z: a shadow texel, as a fraction of the map
    vec3 skyColor, sunColor, flashColor, flashAt;
};

uniform vec3 material;
#define gloss material.x
#define opacity material.y
#define tiling material.z
uniform sampler2D map; // the material's first texture

const vec3 horizonColor = vec3(0.80, 0.90, 0.98);

// Colours are squared and rooted: near enough to sRGB, and far cheaper in software.
vec3 daylight(vec3 normal, float sunlight) {
    vec3 ambient = mix(vec3(0.40, 0.37, 0.38), skyColor, normal.y * 0.5 + 0.5);
    return ambient + sunColor * max(dot(normal, sun.xyz), 0.0) * sunlight;
}

#if defined(VERTEX) && !defined(DOT)
layout(location = 0) in vec3 VertexPosition;
layout(location = 1) in vec3 VertexNormal;
#define CORNER VertexPosition.xy // of a square, from -1 to 1

#if defined(SOLID) || defined(MARK)
layout(location = 8) in vec3 axisX;
layout(location = 9) in vec3 axisY;
layout(location = 10) in vec3 axisZ;
layout(location = 11) in vec3 origin;
layout(location = 12) in vec4 finish; // inflation, edges, floor, glow
layout(location = 13) in vec4 tint;

// The mesh's size and unit axes, and the vertex and its normal along those axes, in metres.
void placeVertex(out vec3 size, out mat3 axes, out vec3 local, out vec3 normal) {
    size = vec3(length(axisX), length(axisY), length(axisZ));
    axes = mat3(axisX / size.x, axisY / size.y, axisZ / size.z);
    normal = normalize(VertexNormal / size);
    local = VertexPosition * size + normal * finish.x;
}
#endif
#endif
