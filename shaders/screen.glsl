// Passes over the whole picture. One of FLAT, COPY, SMOOTH, GATHER, BLUR and COMBINE is defined.

VARYING vec2 at;

#ifdef VERTEX
layout(location = 0) in vec2 corner;

void main() {
    at = corner * 0.5 + 0.5;
    gl_Position = vec4(corner, 0.0, 1.0);
}
#else
uniform sampler2D picture;
uniform sampler2D bloom;
uniform vec4 stride;

// Alpha is low where the light was too bright to show; see `display_colour`.
vec3 overexposure(vec2 offset) {
    vec4 texel = textureLod(picture, at + offset * stride.xy, 0.0);
    return texel.rgb * texel.rgb * (1.0 - texel.a);
}

vec3 sample_both_sides(vec2 steps) {
    return textureLod(picture, at + steps * stride.xy, 0.0).rgb + textureLod(picture, at - steps * stride.xy, 0.0).rgb;
}

// Blurs along an edge and not across it. The lookup at the pixel's corner averages four texels, so its slope sees
// every edge that touches the pixel.
vec3 smoothed() {
    float brightness = dot(textureLod(picture, at + 0.5 * stride.xy, 0.0).rgb, vec3(0.35, 0.5, 0.15));
    vec2 along = vec2(-dFdy(brightness), dFdx(brightness));
    // Where there is little contrast the step shrinks to nothing, which keeps textures sharp.
    float contrast = dot(along, along);
    return 0.5 * sample_both_sides(along * contrast * inversesqrt(contrast * contrast * contrast + 1e-8) * 0.75);
}

void main() {
#if defined(FLAT)
    vec3 colour = vec3(at, 0.5);
#elif defined(SMOOTH)
    vec3 colour = smoothed();
#elif defined(GATHER)
    vec3 colour = 0.25 * (overexposure(vec2(-1.0)) + overexposure(vec2(1.0)) + overexposure(vec2(-1.0, 1.0)) + overexposure(vec2(1.0, -1.0)));
#elif defined(BLUR)
    // Each lookup falls between two texels and so reads both.
    vec3 colour = 0.29 * sample_both_sides(vec2(0.65)) + 0.15 * sample_both_sides(vec2(2.4)) + 0.06 * sample_both_sides(vec2(4.4));
#else
    vec3 colour = textureLod(picture, at, 0.0).rgb;
#ifdef COMBINE
    colour += (1.0 - colour) * min(textureLod(bloom, at, 0.0).rgb * 3.0, 1.0);
#endif
#endif
    fragment = vec4(colour, 1.0);
}
#endif
