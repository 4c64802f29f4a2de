// A mesh's depth as seen from the Sun.

VARYING vec2 map;

#ifdef VERTEX
void main() {
    map = uv;
    gl_Position = sun_projection * vec4(in_world(), 1.0);
}
#else
uniform sampler2D colour_texture;
// A texel whose alpha is below this vector's x is a hole.
uniform vec4 alpha_cutoff;

void main() {
#ifdef HOLES
    if (texture(colour_texture, map).a < alpha_cutoff.x) discard;
#endif
}
#endif
