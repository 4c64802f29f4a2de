// Land and sea by day and night, under the haze.

BETWEEN vec2 map;
BETWEEN vec3 light;
BETWEEN vec3 haze;
// The Sun's reflection, and how dark it is.
BETWEEN vec2 glint_and_night;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

void main() {
    vec3 up = mat3(earth_rotation) * normal;
    vec3 world = up * earth_radius;
    vec3 to_eye = normalize(eye - world);
    float elevation = dot(up, sun);
    float facing = max(dot(up, to_eye), 0.0);

    map = uv;
    light = SUNLIGHT * daylight(up) * (0.1 + 0.9 * sqrt(max(elevation, 0.0) + 0.01) * smoothstep(-0.2, 0.3, elevation));
    light += vec3(0.02, 0.032, 0.07);
    haze = airglow(0.075 * air_mass(1.0, facing, LIMB_HEIGHT) * (1.0 - 0.6 * facing), up);
    float glint = pow(max(dot(up, normalize(sun + to_eye)), 0.0), 40.0) * smoothstep(0.0, 0.15, elevation);
    glint_and_night = vec2(glint * (0.05 + 0.3 * pow(glint, 5.0)), 1.0 - smoothstep(-0.16, 0.08, elevation));
    gl_Position = view_projection * vec4(world, 1.0);
}
#else
// Daylight colour, with city lights in alpha.
uniform sampler2D surface;

void main() {
    vec4 texel = texture(surface, map);
    float water = clamp((texel.b - texel.r * 1.25) * 16.0, 0.0, 1.0);
    vec3 ground = decode_srgb(texel.rgb) * 1.25 + water * vec3(0.002, 0.018, 0.06);
    vec3 colour = ground * light + water * glint_and_night.x * vec3(1.0, 0.9, 0.72);
    colour += vec3(2.6, 1.5, 0.55) * texel.a * texel.a * glint_and_night.y;
    fragment = vec4(finish(colour * (1.0 - 0.55 * haze.b) + haze), 1.0);
}
#endif
