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
    vec4 haze;   // w: how far that colour takes the place of the Earth's sky
};

uniform vec4 material;
#define gloss material.x
#define opacity material.y
#define tiling material.z
#define time material.w
uniform sampler2D map, sheet; // the material's textures

#define horizonColor mix(vec3(0.80, 0.90, 0.98), haze.rgb, haze.w)

// Colours are squared and rooted: near enough to sRGB, and far cheaper in software.
vec3 daylight(vec3 normal, float sunlight) {
    vec3 ambient = mix(vec3(0.40, 0.37, 0.38), skyColor, normal.y * 0.5 + 0.5);
    return ambient + sunColor * max(dot(normal, sun.xyz), 0.0) * sunlight;
}

#if defined(VERTEX) && !defined(DOT)
layout(location = 0) in vec3 VertexPosition;
layout(location = 1) in vec3 VertexNormal;
#define CORNER VertexPosition.xy // of a square, from -1 to 1

#ifdef STORED
uniform sampler2D table;
vec4 stored(int index) { return texelFetch(table, ivec2(index & 2047, index >> 11), 0); }
#endif

#if defined(SOLID) || defined(MARK) || defined(WATER)
layout(location = 8) in vec3 axisX;
layout(location = 9) in vec3 axisY;
layout(location = 10) in vec3 axisZ;
layout(location = 11) in vec4 originAndStart;
layout(location = 12) in vec4 finish; // inflation, edges, floor, glow
layout(location = 13) in vec4 tint;
#define origin originAndStart.xyz
#ifdef STORED
out vec4 facet; // xyz: m from each side of the triangle that is an edge of its face; w: 1 on a cut face
#endif

// The mesh's size and unit axes, and the vertex and its normal along those axes, in metres.
void placeVertex(out vec3 size, out mat3 axes, out vec3 local, out vec3 normal) {
    size = vec3(length(axisX), length(axisY), length(axisZ));
    axes = mat3(axisX / size.x, axisY / size.y, axisZ / size.z);
#ifdef STORED // a triangle is three corners with their heights over the far side, and a normal with its flags
    int start = int(originAndStart.w) + 4 * int(VertexPosition.x), corner = int(VertexPosition.y);
    vec4 point = stored(start + corner), face = stored(start + 3);
    facet = vec4((ivec4(face.w) >> ivec4(0, 1, 2, 3)) & 1);
    facet.xyz = 1000.0 * facet.xyz + point.w * vec3(equal(ivec3(corner), ivec3(0, 1, 2)));
    normal = face.xyz;
    local = point.xyz + normal * finish.x;
#else
    normal = VertexNormal / size;
    normal /= length(normal) + 1e-20; // a model's may be zero
    local = VertexPosition * size + normal * finish.x;
#endif
}
#endif
#endif

#if defined(FRAGMENT) && defined(STORED) && !defined(LAND)
in vec4 facet;
#define fromEdge min(facet.x, min(facet.y, facet.z))
#endif

#if (defined(SOLID) || defined(LAND) || defined(WATER)) && !defined(DEPTH)
#ifdef VERTEX
out vec3 fromEye, shadowPlace;

void placeInLight(vec3 world, vec3 normal) {
    // Looking the shadow up a little off the surface keeps it from shading itself.
    shadowPlace = (shadowProjection * vec4(world + normal * sun.w * 2.5, 1.0)).xyz * 0.5 + 0.5;
    fromEye = world - eye.xyz;
    gl_Position = viewProjection * vec4(world, 1.0);
}
#else
in vec3 fromEye, shadowPlace;
uniform sampler2DShadow shadowMap;

float tap(float x, float y) {
    return textureLod(shadowMap, vec3(shadowPlace.xy + vec2(x, y) * screen.z, shadowPlace.z), 0.0);
}

// How much of the sun is seen. What is broad fills most of a picture, so it gets the fewest taps.
float sunlight(bool broad) {
#ifdef FINE
    float light = 0.0;
    for (int i = 0; i < 12; i++) { // a sunflower spiral covers a disc evenly
        float radius = 2.3 * sqrt((float(i) + 0.5) / 12.0), angle = 2.39996 * float(i);
        light += tap(radius * cos(angle), radius * sin(angle)) / 12.0;
    }
#else
    float light = broad ? tap(0.0, 0.0) : (tap(-0.4, -0.4) + tap(0.4, 0.4)) * 0.5;
#endif
    vec3 off = abs(shadowPlace - 0.5);
    return max(light, clamp((max(off.x, max(off.y, off.z)) - 0.45) * 20.0, 0.0, 1.0));
}

vec3 flashlight(vec3 normal) {
    vec3 toFlash = flashAt - eye.xyz - fromEye;
    float range = dot(toFlash, toFlash) + 1.0;
    return flashColor * max(dot(normal, toFlash), 0.0) / (range * range);
}

// The sun, mirrored.
float glint(vec3 normal, vec3 toEye) {
    float g = max(dot(normal, normalize(sun.xyz + toEye)), 0.0);
    g *= g; g *= g; g *= g; g *= g;
    return g * g;
}

// The pattern goes by the world's x and z, so that grounds which lie flush show no seam.
vec3 grass(vec3 color, vec2 place) { return color * (1.0 + (texture(map, place * tiling).r - 0.5) * vec3(1.5, 0.8, 0.7)); }

vec3 hazed(vec3 shade, float range) {
    float fog = range * eye.w;
    return mix(shade, horizonColor, fog / (1.0 + fog));
}
#endif
#endif
