// The inputs of a mesh that is drawn instanced.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 surface;
layout(location = 4) in vec3 emission;
// Matches `Instance` in src/render/models.rs.
layout(location = 5) in vec4 origin_and_lamps;
layout(location = 6) in vec4 rotation;
layout(location = 7) in vec4 scale_and_glow;
layout(location = 8) in vec4 tint;

vec3 rotate(vec3 v) {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

vec3 in_world() {
    return origin_and_lamps.xyz + rotate(position * scale_and_glow.xyz);
}
#endif
