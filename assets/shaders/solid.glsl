// Lit meshes. The variant is one of PLAIN, TARGET, GRID, STONE, WOOD, IRON, GLASS, KEG, GRASS, HILL and MODEL.
#if defined(GRID) || defined(GRASS) || defined(HILL)
#define GROUND // fills most of a picture, so it goes without bevels and gloss
#endif

#ifdef VERTEX
#ifndef DEPTH
out vec3 worldNormal, local;
flat out vec3 halfSize, localNormal, localSun, style;
flat out vec4 color;
out vec3 inSun, inShade;
#endif
#ifdef MODEL
layout(location = 2) in vec2 VertexTexcoord;
layout(location = 3) in vec3 VertexColor; // negative where it is to be multiplied by the collider's
out vec2 onMap;
out vec3 paint;
#endif

void main() {
    vec3 size, at, normal;
    mat3 axes;
    placeVertex(size, axes, at, normal);
    vec3 world = axes * at + origin;
#ifdef DEPTH
    // Land that reaches the horizon would only fill the map.
    gl_Position = min(size.x, size.z) > 500.0 ? vec4(2.0, 2.0, 2.0, 1.0) : shadowProjection * vec4(world, 1.0);
#else
    worldNormal = axes * normal;
#ifdef MODEL // it has two sides, and maybe no normals
    placeInLight(world, 1.5 * sun.xyz + 0.5 * worldNormal * sign(dot(worldNormal, sun.xyz)));
    onMap = VertexTexcoord;
    paint = max(VertexColor, -VertexColor * tint.rgb);
#else
    placeInLight(world, worldNormal);
#endif
    inSun = sqrt(daylight(worldNormal, 1.0));
    inShade = sqrt(daylight(worldNormal, 0.0));
    local = at;
    halfSize = size * 0.5;
    localNormal = normal;
    localSun = sun.xyz * axes;
    color = tint; // its alpha varies the grain from one body to the next
    style = vec3(finish.y, finish.z - eye.y, finish.w);
#endif
}
#endif

#ifdef FRAGMENT
#ifdef DEPTH
void main() {}
#else
in vec3 worldNormal, local;
flat in vec3 halfSize, localNormal, localSun, style;
flat in vec4 color;
in vec3 inSun, inShade;
#ifdef MODEL
in vec2 onMap;
in vec3 paint;
#endif
out vec4 pixel;
#define isBox (style.x == 1.0)
#define floorFromEye style.y
#define glow max(style.z, 0.0)
#define cracked min(1.0 + style.z, 1.0)

// The two local coordinates that run along the face.
vec2 onFace(vec3 v) {
    vec3 n = abs(localNormal);
    return n.y > 0.7 ? v.xz : n.x > n.z ? v.zy : v.xy;
}

// Lines at whole numbers, which fade out before they can shimmer.
float lines(vec2 place, vec2 perPixel) {
    vec2 cover = clamp(1.0 - abs(fract(place + 0.5) - 0.5) / perPixel, 0.0, 1.0) * clamp(1.0 - perPixel * 2.5, 0.0, 1.0);
    return max(cover.x, cover.y);
}

// The place on the material's texture, in metres. Its x runs the long way of the body.
vec2 alongGrain() {
    vec2 place = onFace(local), room = onFace(halfSize);
#ifndef STORED
    if (!isBox) { // one slanted projection, since a round body has no faces to part its seams
        place = vec2(local.x + 0.6 * local.z, local.y + 0.4 * local.z);
        room = halfSize.xy;
    }
#endif
    return (room.x < room.y ? place.yx : place) + color.a * vec2(37.0, 11.0);
}

// That texture, as a factor about 1.
float grain() { return 0.5 + texture(map, alongGrain() * tiling).r; }

vec3 surface() {
#if defined(GRID)
    vec2 place = onFace(local), perPixel = fwidth(place) + 1e-5;
    return color.rgb * (1.0 - 0.07 * lines(place, perPixel) - 0.10 * lines(place * 0.2, perPixel * 0.24));
#elif defined(GRASS)
    return grass(color.rgb, fromEye.xz + eye.xz);
#elif defined(TARGET)
    vec2 room = onFace(halfSize);
    float ring = 5.5 * length(onFace(local)) / min(room.x, room.y);
    float white = clamp((0.5 - abs(mod(ring + 1.5, 2.0) - 1.0)) / (fwidth(ring) + 1e-4) + 0.5, 0.0, 1.0);
    // Rings lie on a box's broadest faces, and on the top of anything else.
    bool broad = dot(abs(localNormal), halfSize) <= min(halfSize.x, min(halfSize.y, halfSize.z)) * 1.001;
    float face = float(isBox ? broad : localNormal.y > 0.999);
    return mix(color.rgb, vec3(0.99, 0.98, 0.95), white * face * step(ring, 4.5));
#elif defined(KEG) // staves, four iron hoops, and a warning between them
    float height = abs(local.y) / halfSize.y, turn = atan(local.z, local.x + 1e-6) / 6.2832;
    bool lid = abs(localNormal.y) > 0.7;
    float stave = lid ? local.x / halfSize.x * 2.5 : turn * 16.0, radius = length(local.xz) / halfSize.x;
    vec3 wood = color.rgb * (0.5 + texture(map, vec2(lid ? local.z : local.y, stave * 0.2) * tiling).r);
    wood *= 1.0 - 0.4 * smoothstep(0.4, 0.5, abs(fract(stave) - 0.5));
    float diamond = abs(fract(turn * 4.0) - 0.5) * 4.0 + height * 3.2;
    vec3 band = diamond < 0.85 ? vec3(1.0, 0.85, 0.25) : vec3(0.86, 0.16, 0.12);
    bool hoop = lid ? radius > 0.86 : abs(abs(height - 0.63) - 0.24) < 0.07;
    return hoop ? vec3(0.2, 0.22, 0.28) : (lid ? radius < 0.3 : height < 0.33) ? band : wood;
#elif defined(MODEL)
    return paint * texture(map, onMap).rgb;
#elif defined(PLAIN) || defined(HILL) || defined(GLASS)
    return color.rgb;
#else
    return color.rgb * grain();
#endif
}

// Which way, and how far, the surface rounds off toward an edge of a box or a rim of a cylinder.
vec3 bevel(float pixelSize) {
    float least = min(halfSize.x, min(halfSize.y, halfSize.z));
    float width = max(min(0.06, 0.15 * least), 1.3 * pixelSize);
    vec3 outward = sign(local), inside = halfSize - abs(local);
    if (style.x == 2.0) {
        float radius = length(local.xz) + 1e-6;
        outward.xz = local.xz / radius * step(0.7, abs(localNormal.y));
        inside.xz = vec2(halfSize.x - radius);
    }
    // It fades out on a body so small in the picture that it would be all edge.
    float strength = min(style.x, 1.0) * clamp(least / width - 0.6, 0.0, 1.0);
    return outward * clamp(1.6 - 1.6 * inside / width, 0.0, 1.0) * step(abs(localNormal), vec3(0.99)) * strength;
}

#ifdef STORED
// What a break lays bare: paler than the weathered outside, and all small facets, or splinters along the grain.
vec3 broken(vec3 outside, inout vec3 n) {
#ifdef WOOD
    vec4 chip = texture(sheet, alongGrain() * vec2(0.12, 1.6));
    vec3 inside = mix(outside, vec3(0.98, 0.84, 0.58), 0.65) * (0.8 + 0.35 * chip.a);
#else
    vec4 chip = texture(sheet, alongGrain() * 0.55);
    vec3 inside = mix(outside, vec3(0.93, 0.91, 0.87), 0.3) * (0.84 + 0.26 * chip.a);
#endif
    n = normalize(n + (chip.xyz - 0.5) * 0.9 * facet.w);
    return mix(outside, inside, facet.w);
}
#endif

void main() {
    float range = length(fromEye), cover = 1.0;
    vec3 toEye = -fromEye / range, shade = surface();
#ifdef MODEL
    vec3 plane = normalize(cross(dFdx(fromEye), dFdy(fromEye)));
    vec3 n = dot(worldNormal, worldNormal) < 0.1 ? plane : normalize(worldNormal);
    n *= dot(n, plane) < 0.0 ? -1.0 : 1.0;
#else
    vec3 n = normalize(worldNormal);
#endif
#if defined(STORED) && !defined(GLASS)
    shade = broken(shade, n);
#endif

#if defined(HILL) && defined(COARSE)
    shade *= inSun;
#elif defined(HILL)
    shade *= sqrt(daylight(n, 1.0));
#elif defined(GROUND) && defined(COARSE)
    shade *= mix(inShade, inSun, sunlight(true));
#elif defined(GROUND)
    shade *= sqrt(daylight(n, sunlight(true)) + flashlight(n));
#else
    // Less of the sky reaches the foot of a wall.
    float light = sunlight(false), pixelSize = range * 2.0 * up.w / screen.y;
    float foot = clamp(1.0 - (fromEye.y - floorFromEye) / min(0.9, 2.0 * halfSize.y + 0.1), 0.0, 1.0);
    shade *= sqrt((daylight(n, light) + flashlight(n)) * (1.0 - 0.5 * foot * foot * (1.0 - max(n.y, 0.0))));

    vec3 bend = bevel(pixelSize);
    float edge = min(dot(bend, bend), 1.0), sunward = dot(bend, localSun);
#ifdef STORED
    float near = clamp(1.0 - fromEdge / (0.015 + 1.1 * pixelSize), 0.0, 1.0) * min(0.03 / pixelSize, 1.0);
    edge *= 1.0 - facet.w;
    sunward *= 1.0 - facet.w;
#ifdef GLASS
    edge = max(max(edge, near), facet.w);
#else
    shade *= 1.0 + near * (isBox && facet.w < 0.5 ? -0.55 * cracked : 0.16); // a crack in a face, or a worn corner
#endif
#endif
#ifdef STONE
    shade *= 1.0 + 0.3 * sunward - 0.17 * edge; // a dark joint under a lit lip
#else
    shade += (0.13 * edge + 0.16 * sunward) * (0.4 + 0.6 * shade);
#endif
    shade += glint(n, toEye) * light * gloss;
    float rim = 1.0 - max(dot(n, toEye), 0.0);
#if defined(IRON)
    shade += horizonColor * (0.04 + 0.4 * rim * rim) * clamp(reflect(-toEye, n).y + 0.4, 0.0, 0.8); // the sky, mirrored
#elif defined(GLASS) // bright edges, and slanting bands of mirrored sky that slide as the eye moves
    float slant = dot(onFace(local), vec2(1.1, 0.8)) + 2.0 * toEye.x;
    float mirror = 0.3 * smoothstep(0.75, 1.0, sin(3.1 * slant) * sin(7.3 * slant) + 0.45) + 0.5 * rim * rim * rim + 0.55 * edge;
    shade = mix(shade, vec3(0.95, 1.0, 1.0), min(1.3 * mirror, 1.0));
    cover = min(0.42 + mirror + glow, 1.0);
#endif
    shade = mix(shade, vec3(1.0, 0.98, 0.9), glow);
#endif
    pixel = vec4(hazed(shade, range), cover);
}
#endif
#endif
