// Scattering in closed form, cheap enough for each vertex. The air is far deeper than Earth's, so that a
// tower a few cubes tall climbs out of a blue sky.

// Heights over which the density falls by e, in Earth radii: a bright limb, and a deep faint sky.
const float LIMB_HEIGHT = 0.012;
const float SKY_HEIGHT = 0.11;
const vec3 SCATTERING = vec3(0.16, 0.42, 1.0);

// How much of a blue sky an eye at `radius` still has all round it. The first section of a climb is under it.
float daytime_sky(float radius) {
    float share = 1.0 - smoothstep(1.3, 2.35, radius);
    return share * share;
}

// Air along a level ray that leaves `radius`, relative to the column straight up from there.
float level_air_mass(float radius, float height) {
    return sqrt(max(0.5 * PI * radius / height, 0.0));
}

// Air along a ray that leaves `radius` with `rise` as the cosine of its zenith angle, relative to the
// column straight up from the ground. A rational fit to Chapman's function.
float air_mass(float radius, float rise, float height) {
    float level = level_air_mass(radius, height);
    float outward = exp((1.0 - radius) / height) * level / ((level - 1.0) * abs(rise) + 1.0);
    if (rise >= 0.0) return outward;
    float lowest = max(radius * sqrt(max(1.0 - rise * rise, 0.0)), 1.0);
    return max(2.0 * exp((1.0 - lowest) / height) * level_air_mass(lowest, height) - outward, 0.0);
}

// The share of the stars' light along a ray from the eye that the sky does not drown.
float starlight_through_air(vec3 ray) {
    float radius = max(distance(eye, globe_centre) / globe_radius, 1.001);
    float air = air_mass(radius, dot(ray, normalize(eye - globe_centre)), SKY_HEIGHT);
    return exp(-star_dimming * (0.5 * air + 3.0 * daytime_sky(radius)));
}

// The light that reaches the ground or air under `up`: white by day, orange at dusk, none at night.
vec3 daylight(vec3 up) {
    float elevation = dot(up, sun);
    return mix(vec3(1.0, 0.36, 0.1), vec3(1.0), smoothstep(-0.06, 0.26, elevation)) * smoothstep(-0.24, 0.12, elevation);
}

vec3 airglow(float depth, vec3 up) {
    float dusk = 1.0 - smoothstep(0.0, 0.24, abs(dot(up, sun) + 0.03));
    vec3 scattered = 1.0 - exp(-depth * mix(SCATTERING, vec3(0.9, 0.55, 0.6), dusk * min(depth, 1.0)));
    return scattered * (daylight(up) * 1.15 + vec3(0.012, 0.03, 0.07));
}
