// This file is put before every other shader. Each file holds both stages, and VARYING marks what the vertex
// stage hands to the fragment stage.

#ifdef VERTEX
#define VARYING out
#else
#define VARYING in
layout(location = 0) out vec4 fragment;
#endif

// Matches `FrameUniforms` in src/render/world.rs.
layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 sun_projection;
    mat4 star_rotation;
    // The globe is the one being drawn, and for stars and meshes the home world.
    mat4 globe_rotation;
    vec3 eye;
    // The radius is 0 in a view that has no globe.
    float globe_radius;
    vec3 sun;
    float pixel_scale;
    vec3 globe_centre;
    // The time in the world.
    float seconds;
    // The light that the globe throws up at meshes.
    vec3 bounce;
    float shadow_texel;
    // Where the Sun's disc is seen, which is not where its light comes from; see src/stage/scenery/heavens.rs.
    vec3 sun_disc;
    // How much the globe's air dims the stars, where 1 is as much as Earth's does.
    float star_dimming;
};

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
