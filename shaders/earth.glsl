// Land, sea and cloud by day and night, under the haze. Earth can fill half the picture, so its light is tone-mapped
// for each vertex, and a pixel only blends colours as they are displayed.

VARYING vec2 map;
VARYING vec2 tile;
VARYING vec3 light;
VARYING vec3 haze;
VARYING float glint;
VARYING float night;
// Cloud forms where the tile is above this.
VARYING float cloud_level;
// Near clouds have sharp edges, and far ones thin out.
VARYING float crispness;

#ifdef VERTEX
// Matches `GlobeVertex` in src/assets/earth.rs.
layout(location = 0) in vec3 direction;
layout(location = 1) in vec2 place_in_map;
layout(location = 2) in vec2 place_in_tile;
layout(location = 3) in float cloudiness;

const vec3 MOONLIGHT = vec3(0.02, 0.032, 0.07);
// This is in tiles a second.
const vec2 WIND = vec2(0.003, 0.001);

float reflection(vec3 source, vec3 up, vec3 to_eye) {
    return pow(max(dot(up, normalize(source + to_eye)), 0.0), 14.0);
}

void main() {
    vec3 up = mat3(globe_rotation) * direction;
    vec3 world = globe_centre + up * globe_radius;
    vec3 to_eye = normalize(eye - world);
    float elevation = dot(up, sun);
    float facing = max(dot(up, to_eye), 0.0);

    map = place_in_map;
    tile = place_in_tile - fract(WIND * seconds);
    cloud_level = 0.84 - 0.5 * cloudiness;
    crispness = mix(7.0, 2.6, smoothstep(0.5, 1.6, distance(eye, world) / globe_radius));
    float strength = 0.1 + 0.9 * sqrt(max(elevation + 0.01, 0.01)) * smoothstep(-0.2, 0.3, elevation);
    float slant = (1.0 - facing) * (1.0 - facing);
    float veil = 0.05 + slant * (0.25 + 0.6 * slant * slant);
    haze = tone_map(airglow(0.4 + 1.5 * slant * slant, up)) * veil;
    light = 1.14 * tone_map(SUNLIGHT * daylight(up) * strength + MOONLIGHT) * (1.0 - veil);
    glint = (0.2 * reflection(sun, up, to_eye) + 0.75 * reflection(sun_disc, up, to_eye)) * smoothstep(0.0, 0.2, elevation);
    night = 1.0 - smoothstep(-0.16, 0.08, elevation);
    locate_shadow(world, up);
    gl_Position = view_projection * vec4(world, 1.0);
}
#else
// Daylight colour, with city lights in alpha.
uniform sampler2D surface;
// How readily cloud forms, how its top is lit, how the water tilts, and then the first again toward the Sun.
uniform sampler2D weather;

// The sea is seen at a slant, where the usual choice among the tile's smaller copies would blur it.
const float SHARPEN = -0.6;

void main() {
    vec4 texel = texture(surface, map);
    vec4 local = texture(weather, tile, SHARPEN);
    float water = clamp((texel.b - texel.r * 1.25) * 16.0, 0.0, 1.0);
    float thickness = local.r - cloud_level;
    float top = local.g;
    float wave = local.b;
    vec3 land = texel.rgb * 1.12 + vec3(0.02, 0.05, 0.02);
#ifdef FINE_WEATHER
    // A smaller copy of the tile moves against the first, so that waves rise and fall and clouds fray.
    vec4 fine = texture(weather, tile * vec2(3.0, 2.6) + fract(seconds * vec2(0.012, 0.014)), SHARPEN);
    thickness += (fine.r - 0.5) * 0.16;
    top += (fine.g - 0.62) * 0.35;
    wave = 0.47 + (wave - 0.47) * 0.85 + (fine.b - 0.47) * 0.9;
#endif
    float lit = sun_visibility();
    float shade = 1.0 - clamp((local.a - cloud_level) * crispness * 0.7, 0.0, 0.42);
    float sparkle = (glint * (0.16 + 6.0 * max(wave - 0.53, 0.0)) + 2.2 * max(wave - 0.76, 0.0)) * water * lit;
    // The map is brightest where the sea is shallow.
    float shallow = clamp((texel.b - 0.4) * 8.0, 0.0, 1.0);
    vec3 sea = vec3(-0.08, 0.07, 0.3) + (wave + 0.5 * texel.b) * vec3(0.18, 0.38, 0.38) + shallow * vec3(0.0, 0.13, 0.07);
    vec3 ground = (mix(land, sea, water) + sparkle * vec3(1.0, 0.82, 0.52)) * shade;

    float cover = clamp(thickness * crispness, 0.0, 1.0);
    cover *= 2.0 - cover;
    vec3 cloud = vec3(0.6, 0.69, 0.84) + top * vec3(0.52, 0.41, 0.22);
    float cities = texel.a * night * (1.0 - cover);
    vec3 colour = mix(ground, cloud, cover) * light * (0.58 + 0.42 * lit) + haze + cities * vec3(1.7, 1.2, 0.6);
#ifdef BLOOM
    fragment = vec4(colour, 1.0 - clamp(max(sparkle * (1.0 - cover) - 0.6, cities - 0.45), 0.0, 0.5));
#else
    fragment = vec4(colour, 1.0);
#endif
}
#endif
