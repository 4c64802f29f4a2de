// A mesh's depth as seen from the Sun.

BETWEEN vec2 map;

#ifdef VERTEX
void main() {
    map = uv;
    gl_Position = sun_projection * vec4(in_world(), 1.0);
}
#else
uniform sampler2D skin;
// x: texels with less alpha than this are holes.
uniform vec4 cut;

void main() {
#ifdef HOLES
    if (texture(skin, map).a < cut.x) discard;
#endif
}
#endif
