// A picture that faces the camera. Its colours are as displayed, with premultiplied alpha.

VARYING vec2 map;
VARYING float opacity;

#ifdef VERTEX
layout(location = 0) in vec3 world;
layout(location = 1) in vec3 uv_and_opacity;

void main() {
    map = uv_and_opacity.xy;
    opacity = uv_and_opacity.z;
    gl_Position = view_projection * vec4(world, 1.0);
}
#else
uniform sampler2D sheet;

void main() {
    fragment = texture(sheet, map) * opacity;
}
#endif
