// A glowing body: a point if it is small, and with QUADS an instanced quad.

uniform vec4 window_and_halo;

VARYING vec3 colour;
#ifdef QUADS
VARYING vec2 offset;
#endif

#ifdef VERTEX
#ifdef QUADS
layout(location = 0) in vec2 corner;
layout(location = 1) in vec3 centre_and_core;
layout(location = 2) in vec3 tint;
#else
layout(location = 0) in vec3 centre_and_core;
layout(location = 1) in vec3 tint;
#endif

void main() {
    float reach = centre_and_core.z * window_and_halo.z;
    colour = tint;
    gl_Position = vec4(centre_and_core.xy, 0.0, 1.0);
#ifdef QUADS
    offset = corner;
    gl_Position.xy += corner * reach * vec2(window_and_halo.y / window_and_halo.x, 1.0);
#else
    gl_PointSize = max(reach * window_and_halo.y, 2.0);
#endif
}
#else
void main() {
#ifdef QUADS
    float out_to = length(offset);
    float halo = pow(max(1.0 - out_to, 0.0), 3.0);
    float core = clamp((1.0 / window_and_halo.z - out_to) / fwidth(out_to) + 0.5, 0.0, 1.0);
    vec3 light = mix(colour * halo * 1.3, mix(colour, vec3(1.0), 0.8 - 2.4 * out_to), core);
    fragment = vec4(light, core);
#else
    vec2 offset = gl_PointCoord * 2.0 - 1.0;
    float falloff = max(1.0 - dot(offset, offset), 0.0);
    vec3 light = colour * falloff * falloff;
    // A little cover makes dense light level off in its own colour rather than clip to white at once.
    fragment = vec4(light, 0.2 * (light.r + light.b));
#endif
}
#endif
