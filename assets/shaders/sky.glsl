// The sky: a gradient over everything that nothing else has covered.
#ifdef VERTEX
out vec3 ray;

void main() {
    ray = cross(up.xyz, right.xyz) + right.xyz * right.w * CORNER.x + up.xyz * up.w * CORNER.y;
    gl_Position = vec4(CORNER, 1.0, 1.0);
}
#endif

#ifdef FRAGMENT
in vec3 ray;
out vec4 pixel;

void main() {
    // The pale band lies a little under the horizon, where a floating ground ends.
    float height = normalize(ray).y;
    vec3 far = height > -0.22 ? vec3(0.22, 0.52, 0.93) : vec3(0.50, 0.68, 0.92);
    float away = abs(height + 0.22) * 2.7;
    pixel = vec4(mix(horizonColor, far, away * away / (0.55 + away * away)), 1.0);
}
#endif
