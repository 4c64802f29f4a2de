// Whether the Sun reaches a point. Without SHADOWS it always does.

#ifdef SHADOWS
VARYING vec3 in_shadow_map;

#ifdef VERTEX
// Finds a point in the shadow map. The point is moved out along the normal, so that a surface does not shade
// itself.
void locate_shadow(vec3 world, vec3 normal) {
    in_shadow_map = (sun_projection * vec4(world + normal * shadow_texel * 2.0, 1.0)).xyz * 0.5 + 0.5;
}
#else
uniform sampler2DShadow shadow_map;

float sun_visibility() {
    vec2 off_centre = abs(in_shadow_map.xy - 0.5);
    float inside = clamp((0.5 - max(off_centre.x, off_centre.y)) * 20.0, 0.0, 1.0);
    return mix(1.0, textureLod(shadow_map, in_shadow_map, 0.0), inside);
}
#endif
#else
#define locate_shadow(world, normal)
#define sun_visibility() 1.0
#endif
