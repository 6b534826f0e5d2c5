// Put before every shader. Each other file holds both stages, under VERTEX and FRAGMENT.
layout(std140) uniform Scene {
    mat4 viewProjection;
    mat4 shadowProjection;
    vec4 eye;      // w: fog, 1/m
    vec4 right;    // the camera's axes; w: the tangent of half the picture's width
    vec4 up;       // w: the tangent of half its height
    vec4 sun;      // toward the sun; w: a shadow texel, m
    vec4 screen;   // xy: pixels; z: a shadow texel, as a fraction of the map
};

const vec3 horizonColor = vec3(0.83, 0.92, 0.99);

// Colours are squared and rooted: near enough to sRGB, and far cheaper in software.
vec3 lit(vec3 color, vec3 normal, float sunlight) {
    vec3 ambient = mix(vec3(0.40, 0.37, 0.38), vec3(0.46, 0.49, 0.64), normal.y * 0.5 + 0.5);
    vec3 direct = vec3(0.71, 0.66, 0.47) * max(dot(normal, sun.xyz), 0.0) * sunlight;
    return color * sqrt(ambient + direct);
}

// The corner of a four-vertex strip, from -1 to 1.
#define CORNER (vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0)
