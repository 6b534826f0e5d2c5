// Soft patches on surfaces: the shade around a foot, and the marks that shells leave.
#ifdef VERTEX
layout(location = 8) in vec3 halfX;
layout(location = 9) in vec3 halfZ;
layout(location = 10) in vec3 centre;
layout(location = 11) in vec3 roundAndFade; // z: how far it comes toward the eye
layout(location = 12) in vec4 tint;
out vec2 place;
flat out vec4 shape, color;

void main() {
    vec2 sides = vec2(length(halfX), length(halfZ));
    place = CORNER * (sides + roundAndFade.y);
    shape = vec4(sides, roundAndFade.xy);
    color = tint;
    vec3 world = centre + halfX / sides.x * place.x + halfZ / sides.y * place.y;
    gl_Position = viewProjection * vec4(world + normalize(eye.xyz - world) * roundAndFade.z, 1.0);
}
#endif

#ifdef FRAGMENT
in vec2 place;
flat in vec4 shape, color;
out vec4 pixel;

void main() {
    float outside = length(max(abs(place) - shape.xy + shape.z, 0.0)) - shape.z;
    float cover = clamp(1.0 - outside / shape.w, 0.0, 1.0);
    pixel = vec4(color.rgb, color.a * cover * cover);
}
#endif
