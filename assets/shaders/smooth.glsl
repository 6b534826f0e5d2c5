// Puts the finished picture on the screen. Unless it was multisampled, its edges are smoothed by blurring along them.
#ifdef VERTEX
out vec2 place;

void main() {
    place = CORNER * 0.5 + 0.5;
    gl_Position = vec4(CORNER, 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
in vec2 place;
out vec4 pixel;
uniform sampler2D picture;

vec3 at(vec2 offset) { return textureLod(picture, place + offset / screen.xy, 0.0).rgb; }

#ifdef FINE
void main() { pixel = vec4(texelFetch(picture, ivec2(gl_FragCoord.xy), 0).rgb, 1.0); }
#else
void main() {
    // A software renderer pays for every fetch at every pixel, so there are only three. The first is
    // the mean of the four pixels at an outer corner of the square that is shaded together, and gives the slope.
    float brightness = dot(at(2.0 * fract(gl_FragCoord.xy * 0.5) - 1.0), vec3(0.35, 0.45, 0.2));
    vec2 along = vec2(-dFdy(brightness), dFdx(brightness));
    float steepness = length(along) + 1e-5;
    along /= steepness;
    // A step in a nearly level or upright edge is long, so the blur must reach further there.
    float reach = 0.6 + 0.9 * max(1.0 - 2.5 * min(abs(along.x), abs(along.y)), 0.0);
    along *= reach * clamp(steepness * 40.0 - 0.4, 0.0, 1.0);
    pixel = vec4((at(along) + at(-along)) * 0.5, 1.0);
}
#endif
#endif
