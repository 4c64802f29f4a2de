// This file is put before every other shader. Each file holds both stages, and VARYING marks what the vertex
// stage hands to the fragment stage.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
layout(location = 0) out vec4 fragment;
#endif

const float PI = 3.14159265;
const vec3 SUNLIGHT = vec3(1.0, 0.96, 0.9) * 1.7;

// This and the encoding in `tone_map` follow the sRGB curve to about 2% without a power function.
vec3 decode_srgb(vec3 encoded) {
    return encoded * encoded * (0.7 + 0.3 * encoded);
}

// Rolls highlights off toward white, then encodes as sRGB. At the edge of a triangle, multisampling extrapolates
// the light, which can then be negative.
vec3 tone_map(vec3 light) {
    vec3 root = sqrt(max(light * inversesqrt(1.0 + light * light), 0.0));
    return root * (1.14 - 0.14 * root);
}

// A surface as displayed. With BLOOM, alpha falls below 1 by how much light was too bright to show.
vec4 display_colour(vec3 light) {
#ifdef BLOOM
    return vec4(tone_map(light), 1.0 - clamp((max(light.r, max(light.g, light.b)) - 1.6) * 0.6, 0.0, 1.0));
#else
    return vec4(tone_map(light), 1.0);
#endif
}
