// Lit, opaque meshes. The variant is one of PLAIN, TARGET, GRID, STONE, WOOD, IRON, GRASS and HILL.
#if defined(GRID) || defined(GRASS) || defined(HILL)
#define GROUND // fills most of a picture, so it goes without bevels and gloss
#endif

#ifdef VERTEX
#ifndef DEPTH
out vec3 fromEye, worldNormal, shadowPlace, local;
flat out vec3 halfSize, localNormal, localSun, style;
flat out vec4 color;
out vec3 inSun, inShade;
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
    // Looking the shadow up a little off the surface keeps it from shading itself.
    shadowPlace = (shadowProjection * vec4(world + worldNormal * sun.w * 2.5, 1.0)).xyz * 0.5 + 0.5;
    inSun = sqrt(daylight(worldNormal, 1.0));
    inShade = sqrt(daylight(worldNormal, 0.0));
    fromEye = world - eye.xyz;
    local = at;
    halfSize = size * 0.5;
    localNormal = normal;
    localSun = sun.xyz * axes;
    color = tint; // its alpha varies the grain from one body to the next
    style = vec3(finish.y, finish.z - eye.y, finish.w);
    gl_Position = viewProjection * vec4(world, 1.0);
#endif
}
#endif

#ifdef FRAGMENT
#ifdef DEPTH
void main() {}
#else
in vec3 fromEye, worldNormal, shadowPlace, local;
flat in vec3 halfSize, localNormal, localSun, style;
flat in vec4 color;
in vec3 inSun, inShade;
out vec4 pixel;
uniform sampler2DShadow shadowMap;
#define isBox (style.x == 1.0)
#define floorFromEye style.y
#define glow style.z

float tap(float x, float y) {
    return textureLod(shadowMap, vec3(shadowPlace.xy + vec2(x, y) * screen.z, shadowPlace.z), 0.0);
}

float sunlight() {
#if defined(HILL)
    float light = 1.0;
#elif defined(FINE)
    float light = 0.0;
    for (int i = 0; i < 12; i++) { // a sunflower spiral covers a disc evenly
        float radius = 2.3 * sqrt((float(i) + 0.5) / 12.0), angle = 2.39996 * float(i);
        light += tap(radius * cos(angle), radius * sin(angle)) / 12.0;
    }
#elif defined(GROUND)
    float light = tap(0.0, 0.0);
#else
    float light = (tap(-0.4, -0.4) + tap(0.4, 0.4)) * 0.5;
#endif
    vec3 off = abs(shadowPlace - 0.5);
    return max(light, clamp((max(off.x, max(off.y, off.z)) - 0.45) * 20.0, 0.0, 1.0));
}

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

// The material's texture, as a factor about 1. Its x runs the long way of the body.
float grain() {
    vec2 place = onFace(local), room = onFace(halfSize);
    if (!isBox) { // one slanted projection, since a round body has no faces to part its seams
        place = vec2(local.x + 0.6 * local.z, local.y + 0.4 * local.z);
        room = halfSize.xy;
    }
    return 0.5 + texture(map, (room.x < room.y ? place.yx : place) * tiling + color.a * vec2(37.0, 11.0)).r;
}

vec3 surface() {
#if defined(GRID)
    vec2 place = onFace(local), perPixel = fwidth(place) + 1e-5;
    return color.rgb * (1.0 - 0.07 * lines(place, perPixel) - 0.10 * lines(place * 0.2, perPixel * 0.24));
#elif defined(GRASS)
    float lush = texture(map, local.xz * tiling).r - 0.5;
    return color.rgb * (1.0 + lush * vec3(1.5, 0.8, 0.7));
#elif defined(TARGET)
    vec2 room = onFace(halfSize);
    float ring = 5.5 * length(onFace(local)) / min(room.x, room.y);
    float white = clamp((0.5 - abs(mod(ring + 1.5, 2.0) - 1.0)) / (fwidth(ring) + 1e-4) + 0.5, 0.0, 1.0);
    // Rings lie on a box's broadest faces, and on the top of anything else.
    bool broad = dot(abs(localNormal), halfSize) <= min(halfSize.x, min(halfSize.y, halfSize.z)) * 1.001;
    float face = float(isBox ? broad : localNormal.y > 0.999);
    return mix(color.rgb, vec3(0.99, 0.98, 0.95), white * face * step(ring, 4.5));
#elif defined(PLAIN) || defined(HILL)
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

void main() {
    float light = sunlight(), range = length(fromEye);
    vec3 n = normalize(worldNormal);
    vec3 toFlash = flashAt - eye.xyz - fromEye;
    float flashRange = dot(toFlash, toFlash) + 1.0;
    vec3 lighting = daylight(n, light) + flashColor * max(dot(n, toFlash), 0.0) / (flashRange * flashRange);
#if defined(GROUND) && defined(COARSE)
    vec3 shade = surface() * mix(inShade, inSun, light);
#elif defined(GROUND)
    vec3 shade = surface() * sqrt(lighting);
#else
    // Less of the sky reaches the foot of a wall.
    float foot = clamp(1.0 - (fromEye.y - floorFromEye) / min(0.9, 2.0 * halfSize.y + 0.1), 0.0, 1.0);
    vec3 shade = surface() * sqrt(lighting * (1.0 - 0.5 * foot * foot * (1.0 - max(n.y, 0.0))));

    vec3 bend = bevel(range * 2.0 * up.w / screen.y), toEye = -fromEye / range;
    float edge = min(dot(bend, bend), 1.0), sunward = dot(bend, localSun);
#ifdef STONE
    shade *= 1.0 + 0.3 * sunward - 0.17 * edge; // a dark joint under a lit lip
#else
    shade += (0.13 * edge + 0.16 * sunward) * (0.4 + 0.6 * shade);
#endif
    float glint = max(dot(n, normalize(sun.xyz + toEye)), 0.0);
    glint *= glint; glint *= glint; glint *= glint; glint *= glint; glint *= glint;
    shade += glint * light * gloss;
#ifdef IRON
    float rim = 1.0 - max(dot(n, toEye), 0.0);
    shade += horizonColor * (0.04 + 0.4 * rim * rim) * clamp(reflect(-toEye, n).y + 0.4, 0.0, 0.8); // the sky, mirrored
#endif
    shade = mix(shade, vec3(1.0, 0.98, 0.9), glow);
#endif
    float fog = range * eye.w;
    pixel = vec4(mix(shade, horizonColor, fog / (1.0 + fog)), 1.0);
}
#endif
#endif
