// Terrain, in patches: meadow, rock, shore and snow by height and slope, and bare earth where it has been dug.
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
flat in vec4 meadowAndRelief;
out vec4 pixel;

// Most of a picture is meadow, and a software renderer skips the branches that no pixel nearby takes.
void main() {
    vec3 world = fromEye + eye.xyz, n = normalize(worldNormal);
    float range = length(fromEye), relief = meadowAndRelief.w, high = ground.x / relief, proud = ground.y, depth = ground.z;
    vec4 broad = textureLod(map, world.xz / 190.0, 0.0) - 0.5, fine = texture(map, (world.xz + 0.5 * world.y) / 11.0) - 0.5;

    // Hollows are lush, and tops are dry.
    float dry = clamp(0.3 + 0.4 * high + 1.5 * broad.r + 1.1 * proud + 0.3 * fine.r, 0.0, 1.0);
    vec3 color = meadowAndRelief.rgb * mix(vec3(0.68, 0.83, 0.78), vec3(1.26, 1.03, 0.96), dry) * (1.0 + 0.2 * fine.g);

    // Woods give far slopes their scale.
    float woods = clamp(range / 120.0 - 1.5, 0.0, 1.0) * clamp((broad.g + 0.25 * fine.b - 0.6 * proud + 0.06 - 0.3 * high) * 30.0, 0.0, 1.0);
    color *= mix(vec3(1.0), vec3(0.42, 0.6, 0.78) * (1.0 + 1.2 * fine.a), woods * clamp(ground.x / 6.0 - 2.0, 0.0, 1.0));

    const float snowLine = 60.0; // m
    float steep = 1.0 - n.y + 0.1 * fine.b + 0.16 * broad.b + 0.3 * high * high * min(relief / 200.0, 1.0), rocky = 0.0;
    float snow = min(ground.x / snowLine - 1.0, high - 0.62) + 0.3 * broad.a;
    if (steep > 0.14 || snow > -0.1) { // crags, of flat facets that grow with the land
        float tile = clamp(0.25 * relief * relief / 60.0, 16.0, 150.0);
        vec4 facet = textureLod(sheet, (world.xz * vec2(1.0, 0.6) + vec2(0.35, 1.3) * world.y) / tile, log2(range / tile) - 1.5) - 0.5;
        color = mix(color, vec3(0.62, 0.6, 0.38), 0.6 * smoothstep(0.14, 0.3, steep));
        rocky = clamp((steep + 0.1 * facet.a - 0.26) * 120.0, 0.0, 1.0);
        color = mix(color, mix(vec3(0.47, 0.48, 0.51), vec3(0.72, 0.69, 0.62), clamp(0.5 + 0.5 * facet.a + 0.8 * fine.g + broad.r, 0.0, 1.0)), rocky);
        color = mix(color, vec3(0.95, 0.97, 1.0), clamp((snow - 0.5 * (0.75 - n.y) + 0.12 * facet.g) * 60.0, 0.0, 1.0) * step(-0.1, snow));
        n = normalize(n + facet.xyz * 0.75 * rocky);
    }
    if (depth > -0.6) {
        color = mix(color, vec3(0.84, 0.77, 0.57) * (1.0 + 0.2 * fine.g), smoothstep(-0.42, -0.26, depth + 0.4 * fine.r) * (1.0 - rocky));
        color = mix(color, vec3(0.08, 0.38, 0.5), max(depth, 0.0) / (0.55 + max(depth, 0.0)));
        color = mix(color, vec3(1.0), 0.7 - 0.7 * smoothstep(0.02, 0.1, abs(depth - 0.03 + 0.16 * fine.b))); // foam
    }
    if (dug.x > 0.005) { // scorched grass, a rim of clods, and soot at the bottom
        vec4 clod = textureLod(sheet, world.xz / 3.0, log2(range) - 3.0) - 0.5;
        float bare = smoothstep(0.05, 0.08, dug.x * (1.0 + 1.5 * fine.a + 0.7 * clod.a));
        color *= 1.0 - vec3(0.4, 0.52, 0.5) * smoothstep(0.005, 0.05, dug.x * (1.0 + 2.0 * fine.b));
        color = mix(color, mix(vec3(0.50, 0.38, 0.26), vec3(0.15, 0.12, 0.11), clamp(0.3 + 1.6 * dug.y + fine.a + 0.3 * clod.a, 0.0, 1.0)), bare);
        n = normalize(n + clod.xyz * 0.7 * bare);
    }
    n.xz += 0.14 * fine.ba;
    vec3 plane = cross(dFdx(fromEye), dFdy(fromEye));
    if (ground.w > 0.0) { // a side, in layers of soil
        color = mix(vec3(0.42, 0.33, 0.25), vec3(0.62, 0.53, 0.42), abs(fract(world.y * 0.45 + 3.0 * broad.b + 0.5 * fine.r) - 0.5) + 0.6 * fine.g + 0.2);
        n = normalize(plane);
    }
    float light = sunlight(true) * (1.0 - clamp(5.0 * broad.a - 0.5, 0.0, 0.5) * min(relief / 30.0, 1.0)); // clouds cast shadows too
    color *= sqrt(daylight(n, light) * (1.0 + min(0.9 * proud, 0.05)) + flashlight(n));
    // The air turns far land blue before it turns it pale.
    float air = range * range * eye.w * eye.w * 9.0;
    pixel = vec4(hazed(mix(color, color * 0.45 + vec3(0.2, 0.3, 0.5), air / (1.0 + air)), 0.6 * range), 1.0);
}
#endif
#endif
