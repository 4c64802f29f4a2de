// A mesh's depth as seen from the Sun.

void main() {
#ifdef VERTEX
    gl_Position = sun_projection * vec4(in_world(), 1.0);
#endif
}
