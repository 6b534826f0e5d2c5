// The sky: a gradient and clouds, over everything that nothing else has covered.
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
    vec3 toward = normalize(ray);
    vec3 far = toward.y > 0.0 ? vec3(0.24, 0.53, 0.93) : vec3(0.50, 0.68, 0.92);
    far = mix(far, haze.rgb * haze.rgb, haze.w);
    float away = abs(toward.y) * 4.5;
    vec3 color = mix(horizonColor, far, away / (0.9 + away));
    // Clouds lie on a level sheet, which perspective crowds toward the horizon.
    float cloud = textureLod(map, toward.xz / (abs(toward.y) + 0.25) * 0.24 + 0.37, 0.0).r;
    vec3 white = mix(vec3(1.0), vec3(0.84, 0.88, 0.96), smoothstep(0.62, 0.76, cloud)); // its thick middle is in shade
    pixel = vec4(mix(color, white, smoothstep(0.55, 0.64, cloud) * clamp(toward.y * 14.0, 0.0, 0.9) * (1.0 - haze.w)), 1.0);
}
#endif
