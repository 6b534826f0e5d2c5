// The HUD: rounded rectangles, glyphs and pictures, in pixels.
#ifdef VERTEX
layout(location = 8) in vec4 box;          // centre, half size
layout(location = 9) in vec4 axisAndGlyph; // the width's direction, the corner in the atlas
layout(location = 10) in vec4 style;       // corner radius; outline width or, for a picture, minus its texels a pixel; top and bottom
layout(location = 11) in vec4 tint;
out vec2 place, within;
flat out vec4 halfAndGlyph, color;
flat out vec2 shape;

void main() {
    vec2 axis = axisAndGlyph.xy;
    place = CORNER * (box.zw + (axisAndGlyph.z < 0.0 ? 1.0 : 0.0));
    halfAndGlyph = vec4(box.zw, axisAndGlyph.zw);
    shape = style.xy;
    color = tint;
    vec2 pixel = box.xy + axis * place.x + vec2(-axis.y, axis.x) * place.y;
    within = style.w > 0.0 ? vec2(pixel.y - style.z, style.w - pixel.y) : vec2(1.0);
    gl_Position = vec4((pixel / screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
#endif

#ifdef FRAGMENT
in vec2 place, within;
flat in vec4 halfAndGlyph, color;
flat in vec2 shape;
out vec4 pixel;

void main() {
    float cover;
    if (halfAndGlyph.z >= 0.0 && shape.y >= 0.0) {
        cover = texelFetch(map, ivec2(halfAndGlyph.zw + halfAndGlyph.xy + place), 0).r;
    } else {
        vec2 q = abs(place) - halfAndGlyph.xy + shape.x;
        float outside = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - shape.x;
        if (shape.y > 0.0) outside = max(outside, -outside - shape.y);
        cover = clamp(0.5 - outside, 0.0, 1.0);
    }
    pixel = vec4(color.rgb, color.a * cover * step(0.0, min(within.x, within.y)));
    if (shape.y < 0.0) {
        vec2 texel = halfAndGlyph.zw - (halfAndGlyph.xy + place) * shape.y;
        pixel.rgb = textureLod(sheet, texel / vec2(textureSize(sheet, 0)), log2(-shape.y) - 0.5).rgb;
    }
}
#endif
