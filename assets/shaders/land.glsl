// Terrain, in patches: meadow, rock, shore and snow by height and slope, and bare earth where it has been dug.
// The variant GRASS is only grass, as solid.glsl has it.
#ifdef VERTEX
layout(location = 8) in vec3 cellX;
layout(location = 9) in vec3 metreUp;
layout(location = 10) in vec3 cellZ;
layout(location = 11) in vec4 cornerAndStart;
layout(location = 12) in vec4 extent; // columns, rows, relief
layout(location = 13) in vec4 tint;
#ifndef DEPTH
out vec3 worldNormal;
out vec4 ground; // m above the base; how much it stands out; m of water over it; 1 at the foot of the terrain's sides
out vec2 dug;    // m by which it has been moved; m by which it is lower
out vec4 distant; // how blue the air is; how hazy; how far woods show; log2 of the range in m
flat out vec4 meadowAndRelief;
#endif

const int cells = 32; // a skirt goes round them, which hides the gaps between patches

void main() {
    ivec2 vertex = ivec2(VertexPosition.xy);
    int index = int(cornerAndStart.w) + 2 * (vertex.y * (cells + 3) + vertex.x);
    vec4 shape = stored(index);
    vec2 cell = clamp(VertexPosition.xy - 1.0, vec2(0.0), min(extent.xy, float(cells)));
    vec3 world = cornerAndStart.xyz + cellX * cell.x + metreUp * shape.x + cellZ * cell.y;
#ifdef DEPTH
    gl_Position = shadowProjection * vec4(world, 1.0);
#else
    vec4 state = stored(index + 1);
    worldNormal = normalize(metreUp - normalize(cellX) * shape.y - normalize(cellZ) * shape.z);
    ground = vec4(shape.xw, state.zw);
    dug = state.xy;
    meadowAndRelief = vec4(tint.rgb, extent.z);
    placeInLight(world, worldNormal);
    float range = length(fromEye), fog = range * eye.w, air = 9.0 * fog * fog;
    distant = vec4(air / (1.0 + air), fog / (1.6 + fog), clamp(range / 120.0 - 1.5, 0.0, 1.0) * clamp(shape.x / 6.0 - 2.0, 0.0, 1.0), log2(range));
#endif
}
#endif

#ifdef FRAGMENT
#ifdef DEPTH
void main() {}
#else
in vec3 worldNormal;
in vec4 ground;
in vec2 dug;
in vec4 distant;
flat in vec4 meadowAndRelief;
out vec4 pixel;

float ramp(float x) { return clamp(x, 0.0, 1.0); }

// Paints singed grass, a rim of clods, and soot at the bottom, and returns how much earth is bare.
float scorch(inout vec3 color, float stain, float clod) {
    float moved = dug.x * (1.0 + 1.5 * stain + 0.7 * clod), bare = ramp(35.0 * moved - 1.7);
    color *= 1.0 - vec3(0.4, 0.52, 0.5) * ramp(22.0 * moved);
    color = mix(color, mix(vec3(0.52, 0.40, 0.27), vec3(0.19, 0.15, 0.13), ramp(0.2 + 1.3 * dug.y + stain + 0.3 * clod)), bare);
    return bare;
}

#ifdef GRASS
void main() {
    vec3 world = fromEye + eye.xyz, color = grass(meadowAndRelief.rgb, world.xz);
    vec4 facet = textureLod(sheet, world.xz * 0.29, distant.w - 3.8) - 0.5;
    vec3 n = normalize(worldNormal) + facet.xyz * 0.7 * scorch(color, 0.15 * facet.r, facet.a);
    color = ground.w > 0.0 ? vec3(0.45, 0.37, 0.3) : color * sqrt(daylight(n, sunlight(true)) + flashlight(n));
    pixel = vec4(hazed(color, length(fromEye)), 1.0);
}
#else
// A software renderer runs every branch and pays most for textures, so there are three lookups in all.
void main() {
    vec3 world = fromEye + eye.xyz, n = normalize(worldNormal);
    float relief = meadowAndRelief.w, high = ground.x / relief, proud = ground.y, depth = ground.z;
    vec4 broad = textureLod(map, world.xz / 190.0, 0.0) - 0.5;
    vec4 fine = textureLod(map, (world.xz + 0.5 * world.y) / 11.0, distant.w - 5.5) - 0.5;

    const float snowLine = 60.0; // m
    float steep = 1.0 - n.y + 0.1 * fine.b + 0.16 * broad.b + high * high * min(relief / 700.0, 0.3) - 3.0 * dug.x;
    float snow = min(ground.x / snowLine - 1.0, high - 0.62) + 0.3 * broad.a;
    float woods = distant.z * ramp((broad.g - 0.6 * proud + 0.06 - 0.3 * high) * 16.0);

    // Flat facets: of crags, which grow with the land, of far trees, or of clods and tufts.
    bool crags = steep > 0.2 || snow > -0.1;
    float tile = crags ? clamp(log2(relief) * 2.0 - 8.0, 4.0, 7.0) : woods > 0.0 ? 5.3 : 1.8; // log2 of m
    vec2 across = abs(n.x) > abs(n.z) ? world.zx * vec2(1.0, sign(n.x)) : world.xz * vec2(1.0, sign(n.z));
    vec2 place = crags ? vec2(across.x, world.y - 0.6 * across.y) : world.xz;
    vec4 facet = textureLod(sheet, place * exp2(-tile), distant.w - tile - 2.0) - 0.5;

    // Hollows are lush, and tops are dry.
    float dry = ramp(0.36 + 0.4 * high + 1.5 * broad.r + 1.1 * proud + 0.3 * fine.r);
    vec3 color = meadowAndRelief.rgb * mix(vec3(0.68, 0.83, 0.78), vec3(1.26, 1.03, 0.96), dry) * (1.0 + 0.18 * fine.g + 0.07 * facet.a);
    color *= mix(vec3(1.0), vec3(0.42, 0.6, 0.78) * (1.0 + 0.7 * facet.r), woods);

    float rocky = ramp((steep + 0.1 * facet.a - 0.26) * 120.0);
    color = mix(color, vec3(0.62, 0.6, 0.38), 0.55 * ramp(7.0 * steep - 1.1));
    color = mix(color, mix(vec3(0.50, 0.51, 0.54), vec3(0.76, 0.73, 0.66), 0.5 + 0.5 * facet.a + 0.6 * fine.g + broad.r), rocky);
    color = mix(color, vec3(0.97, 0.98, 1.0), ramp((snow - 0.4 * max(0.8 - n.y, -0.1) + 0.1 * facet.g) * 60.0));

    color = mix(color, vec3(0.84, 0.77, 0.57) * (1.0 + 0.15 * facet.a), ramp((depth + 0.4 * fine.r) * 7.0 + 3.0) * (1.0 - rocky));
    color = mix(color, vec3(0.08, 0.38, 0.5), max(depth, 0.0) / (0.55 + max(depth, 0.0)));
    color = mix(color, vec3(1.0), 0.7 * ramp(1.25 - 12.0 * abs(depth - 0.03 + 0.16 * fine.b))); // foam

    float bare = scorch(color, fine.a, facet.a);
    n += facet.xyz * 0.7 * max(rocky, bare) + vec3(fine.b, 0.0, fine.a) * 0.14;
    float light = sunlight(true) * (1.0 - clamp(-5.0 * broad.a - 0.7, 0.0, 0.35) * min(relief / 30.0, 1.0)); // clouds cast shadows too
    color *= sqrt(daylight(n, light) * (1.0 + min(0.9 * proud, 0.05)) + flashlight(n));
    if (ground.w > 0.0) { // a side, in layers of soil
        color = mix(vec3(0.36, 0.28, 0.22), vec3(0.54, 0.46, 0.37), abs(fract(world.y * 0.45 + 3.0 * broad.b + 0.5 * fine.r) - 0.5) + 0.6 * fine.g + 0.2);
    }
    // The air turns far land blue before it turns it pale.
    pixel = vec4(mix(mix(color, color * 0.5 + vec3(0.2, 0.3, 0.48), distant.x), horizonColor, distant.y), 1.0);
}
#endif
#endif
#endif
