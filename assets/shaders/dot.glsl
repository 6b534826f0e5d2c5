// Distant shells, each a single point shaded as a sphere.
#ifdef VERTEX
layout(location = 0) in vec4 ball; // centre, radius
layout(location = 1) in vec4 tint;
flat out vec3 color;

void main() {
    color = tint.rgb;
#ifdef DEPTH
    gl_Position = shadowProjection * vec4(ball.xyz, 1.0);
    gl_PointSize = 2.0 * ball.w / sun.w;
#else
    // At the sphere's nearest point, so that the ground it lies on doesn't cut it.
    gl_Position = viewProjection * vec4(ball.xyz + normalize(eye.xyz - ball.xyz) * ball.w, 1.0);
    gl_PointSize = max(ball.w * screen.y / (up.w * gl_Position.w), 2.0);
#endif
}
#endif

#ifdef FRAGMENT
flat in vec3 color;
out vec4 pixel;

void main() {
    vec2 place = gl_PointCoord * 2.0 - 1.0;
    float depth = 1.0 - dot(place, place);
    if (depth < 0.0) discard;
#ifndef DEPTH
    vec3 normal = right.xyz * place.x - up.xyz * place.y + cross(right.xyz, up.xyz) * sqrt(depth);
    pixel = vec4(color * sqrt(daylight(normal, 1.0)), 1.0);
#endif
}
#endif
