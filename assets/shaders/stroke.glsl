// Smooth lines of a fixed width on the screen.
#ifdef VERTEX
layout(location = 8) in vec3 from;
layout(location = 9) in vec4 toAndWidth; // the width as a share of the picture's height
layout(location = 10) in vec4 tint;
out vec2 offsetAndW; // pixels from the middle, times w: dividing by w undoes the perspective
flat out float halfWidth;
flat out vec4 color;

// Pulls an end that is behind the near plane back onto it.
vec4 clipped(vec4 end, vec4 other) {
    float d = end.z + end.w, e = other.z + other.w;
    return d < 0.0 && e > 0.0 ? mix(end, other, d / (d - e)) : end;
}

void main() {
    vec4 a = viewProjection * vec4(from, 1.0), b = viewProjection * vec4(toAndWidth.xyz, 1.0);
    vec4 start = clipped(a, b), end = clipped(b, a);
    vec2 along = normalize((end.xy / end.w - start.xy / start.w) * screen.xy + 1e-9);
    halfWidth = toAndWidth.w * screen.y * 0.5;
    float across = CORNER.y * (halfWidth + 0.5);
    color = tint;
    gl_Position = CORNER.x < 0.0 ? start : end;
    gl_Position.xy += vec2(-along.y, along.x) * across * 2.0 / screen.xy * gl_Position.w;
    offsetAndW = vec2(across, 1.0) * gl_Position.w;
}
#endif

#ifdef FRAGMENT
in vec2 offsetAndW;
flat in float halfWidth;
flat in vec4 color;
out vec4 pixel;

void main() {
    pixel = vec4(color.rgb, color.a * clamp(halfWidth + 0.5 - abs(offsetAndW.x / offsetAndW.y), 0.0, 1.0));
}
#endif
