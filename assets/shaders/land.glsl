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

void main() {
    vec3 world = fromEye + eye.xyz, n = normalize(worldNormal);
    vec4 broad = texture(map, world.xz / 190.0) - 0.5, fine = texture(map, (world.xz + 0.5 * world.y) / 13.0) - 0.5;
    float high = ground.x / meadowAndRelief.w, proud = ground.y, depth = ground.z;

    // Hollows are lush, and tops are dry.
    float dry = clamp(0.12 + 0.55 * high + 1.3 * broad.r + 0.9 * proud + 0.25 * fine.r, 0.0, 1.0);
    vec3 color = meadowAndRelief.rgb * mix(vec3(0.66, 0.86, 0.74), vec3(1.22, 1.04, 0.88), dry) * (1.0 + 0.16 * fine.g);

    float steep = 1.0 - n.y + 0.16 * fine.b + 0.2 * broad.g + 0.12 * high * high;
    float bed = abs(fract(world.y * 0.45 + 3.0 * broad.b + 0.5 * fine.r) - 0.5);
    vec3 rock = mix(vec3(0.53, 0.51, 0.52), vec3(0.76, 0.70, 0.61), clamp(0.25 + bed + 0.9 * fine.g, 0.0, 1.0));
    float rocky = smoothstep(0.27, 0.31, steep);
    color = mix(color, vec3(0.60, 0.55, 0.38), 0.55 * smoothstep(0.17, 0.29, steep));
    color = mix(color, rock, rocky);

    const float snowLine = 60.0; // m
    color = mix(color, vec3(0.97, 0.98, 1.0), smoothstep(0.0, 0.03, min(ground.x / snowLine - 1.0, high - 0.75) + 0.4 * broad.b - 0.35 * steep + 0.1));

    color = mix(color, vec3(0.84, 0.77, 0.57) * (1.0 + 0.2 * fine.g), smoothstep(-0.42, -0.26, depth + 0.5 * fine.r) * (1.0 - rocky));
    color = mix(color, vec3(0.10, 0.36, 0.48), max(depth, 0.0) / (0.55 + max(depth, 0.0)));
    color = mix(color, vec3(1.0), 0.7 * smoothstep(0.1, 0.02, abs(depth - 0.03 + 0.16 * fine.b))); // foam

    vec3 earth = mix(vec3(0.50, 0.38, 0.26), vec3(0.15, 0.12, 0.11), clamp(0.25 + 2.0 * dug.y + 1.2 * fine.a, 0.0, 1.0));
    float bare = smoothstep(0.02, 0.06, dug.x * (1.0 + 2.4 * fine.a));
    color = mix(color, earth, bare);

    n = normalize(n + vec3(fine.b, 0.0, fine.a) * (0.12 + 0.8 * max(rocky, bare)));
    float light = sunlight(true) * (1.0 - 0.45 * smoothstep(0.08, 0.2, broad.a)); // clouds cast shadows too
    if (ground.w > 0.0) { // a side, in layers of soil
        color = mix(vec3(0.42, 0.33, 0.25), vec3(0.62, 0.53, 0.42), bed + 0.6 * fine.g + 0.2);
        n = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    }
    vec3 lighting = daylight(n, light) * (1.0 + min(0.9 * proud, 0.05)) + flashlight(n);
    pixel = vec4(hazed(color * sqrt(lighting), length(fromEye)), 1.0);
}
#endif
#endif
