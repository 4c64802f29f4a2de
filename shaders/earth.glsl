// Land and sea by day and night, under the haze.

VARYING vec2 map;
VARYING vec3 light;
VARYING vec3 haze;
// x is the strength of the Sun's reflection, and y goes from 0 by day to 1 at night.
VARYING vec2 glint_and_night;

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

void main() {
    vec3 up = mat3(globe_rotation) * normal;
    vec3 world = globe_centre + up * globe_radius;
    vec3 to_eye = normalize(eye - world);
    float elevation = dot(up, sun);
    float facing = max(dot(up, to_eye), 0.0);

    map = uv;
    light = SUNLIGHT * daylight(up) * (0.1 + 0.9 * sqrt(max(elevation + 0.01, 0.01)) * smoothstep(-0.2, 0.3, elevation));
    locate_shadow(world, up);
    haze = airglow(0.075 * air_mass(1.0, facing, LIMB_HEIGHT) * (1.0 - 0.6 * facing), up);
    float glint = pow(max(dot(up, normalize(sun + to_eye)), 0.0), 40.0) * smoothstep(0.0, 0.15, elevation);
    glint_and_night = vec2(glint * (0.05 + 0.3 * pow(max(glint, 0.0), 5.0)), 1.0 - smoothstep(-0.16, 0.08, elevation));
    gl_Position = view_projection * vec4(world, 1.0);
}
#else
// Daylight colour, with city lights in alpha.
uniform sampler2D surface;
uniform sampler2D clouds;

const vec3 MOONLIGHT = vec3(0.02, 0.032, 0.07);

void main() {
    vec4 texel = texture(surface, map);
    vec2 aloft = map - vec2(cloud_shift, 0.0);
    float cover = texture(clouds, aloft).r;
    float water = clamp((texel.b - texel.r * 1.25) * 16.0, 0.0, 1.0);
    vec3 ground = decode_srgb(texel.rgb) * 1.25 + water * vec3(0.002, 0.018, 0.06);
#ifdef CLOUD_SHADOWS
    ground *= 1.0 - 0.6 * texture(clouds, aloft + vec2(-0.0012, 0.0016)).r;
#endif
    cover *= cover * 0.9;
    float lit = sun_visibility();
    vec3 colour = mix(ground, vec3(0.82), cover) * (light * (0.15 + 0.85 * lit) + MOONLIGHT);
    vec3 glint = water * glint_and_night.x * lit * vec3(1.0, 0.9, 0.72);
    colour += (glint + vec3(4.2, 2.3, 0.75) * texel.a * texel.a * glint_and_night.y) * (1.0 - cover);
    fragment = display_colour(colour * (1.0 - 0.55 * haze.b) + haze);
}
#endif
