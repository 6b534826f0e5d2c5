// Smoke and fire: billows that face the camera, and churn as they move.
#ifdef VERTEX
layout(location = 8) in vec4 ball; // centre, radius
layout(location = 9) in vec4 tint;
out vec4 place; // on the square, and on the texture
flat out vec4 color;

void main() {
    place = vec4(CORNER, 0.11 * CORNER + 0.035 * ball.xy + vec2(0.05, 0.02) * ball.z);
    color = tint;
    vec3 offset = right.xyz * place.x + up.xyz * place.y + normalize(eye.xyz - ball.xyz) * 0.7;
    gl_Position = viewProjection * vec4(ball.xyz + offset * ball.w, 1.0);
}
#endif

#ifdef FRAGMENT
in vec4 place;
flat in vec4 color;
out vec4 pixel;

void main() {
    vec2 lumps = textureLod(map, place.zw, 0.0).rb - 0.5;
    float depth = 1.0 - dot(place.xy, place.xy) * (1.3 - min(1.5 * lumps.y, 0.3));
    pixel = vec4(color.rgb * (0.96 + 0.14 * place.y + 0.45 * lumps.x), color.a * smoothstep(0.0, 0.6, depth));
}
#endif
