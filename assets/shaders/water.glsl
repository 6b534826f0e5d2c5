// A liquid: ripples that drift the long way of it, and mirror the sky and the sun.
#ifdef VERTEX
out vec2 onStream; // m along it, and across
flat out vec3 color, worldNormal, downstream;

void main() {
    vec3 size, at, normal;
    mat3 axes;
    placeVertex(size, axes, at, normal);
    onStream = size.x < size.z ? at.zx : at.xz;
    downstream = size.x < size.z ? axes[2] : axes[0];
    color = tint.rgb;
    worldNormal = axes * normal;
    placeInLight(axes * at + origin, worldNormal);
}
#endif

#ifdef FRAGMENT
in vec2 onStream;
flat in vec3 color, worldNormal, downstream;
out vec4 pixel;

void main() {
    vec4 swell = texture(map, (onStream - vec2(0.5 * time, 0.0)) / vec2(46.0, 22.0)) - 0.5;
    vec4 ripple = texture(map, (onStream - vec2(0.9 * time, 0.1 * time)) / vec2(13.0, 6.5) + 0.06 * swell.rg) - 0.5;
    vec2 tilt = 0.22 * swell.rg + 0.3 * ripple.gb;
    vec3 n = normalize(worldNormal + downstream * tilt.x + cross(downstream, worldNormal) * tilt.y);
    float range = length(fromEye), light = sunlight(true);
    vec3 toEye = -fromEye / range;
    float rim = 1.0 - max(dot(n, toEye), 0.0), mirror = 0.06 + 0.7 * rim * rim * rim * rim;
    vec3 sky = mix(horizonColor, vec3(0.42, 0.66, 0.95), clamp(reflect(-toEye, n).y * 2.2, 0.0, 1.0));
    vec3 shade = mix(color * (0.9 + 0.25 * swell.b) * sqrt(daylight(n, light) + flashlight(n)), sky, mirror);
    float shine = glint(n, toEye), crest = smoothstep(0.17, 0.27, ripple.r + 0.5 * swell.a);
    shine = (shine * shine * shine * 0.7 + 0.3 * crest) * light;
    pixel = vec4(hazed(mix(shade, vec3(1.0), shine), range), min(opacity + 0.7 * mirror + shine, 1.0));
}
#endif
