// The air beyond a globe's edge: Earth's, or with THIN_AIR another world's. The mesh is a sheet wrapped round the
// limb, with its rows crowded where the glow changes fastest, so the colour can be worked out for each vertex.

VARYING vec3 colour;

#ifdef THIN_AIR
// The glow close to the ground, then how much of it there is in the deep sky above.
uniform vec4 air;
// x is 1 if the sheet covers what is there, and 0 if it is added to that.
uniform vec4 cover;
// The sheet starts well inside the limb, since the ground has hollows.
const float LOWEST = 0.95;
#else
const float LOWEST = 0.992;
#endif

#ifdef VERTEX
layout(location = 0) in vec2 sheet;

const float CROWDING = 4.0;
const float AIR_TOP = 1.0 + 5.5 * SKY_HEIGHT;
// Between these radii the sheet draws in from the whole sky to the edge of the air.
const vec2 LEAVING = vec2(2.1, 2.4);
// As displayed, this is the colour that a target is cleared to.
const vec3 EMPTY_SPACE = vec3(0.0008, 0.0012, 0.004);

void main() {
    float radius = max(distance(eye, globe_centre) / globe_radius, 1.001);
    vec3 up = normalize(eye - globe_centre);
    vec3 east = normalize(cross(up, abs(up.x) < 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0)));
    float limb = asin(LOWEST / radius);
    // The sheet ends with the air, and the cleared picture stands for the rest.
    float outside = smoothstep(LEAVING.x, LEAVING.y, radius);
    float edge = mix(PI, asin(min(AIR_TOP / radius, 1.0)), outside);
    float from_nadir = limb + (edge - limb) * (exp(CROWDING * sheet.y) - 1.0) / (exp(CROWDING) - 1.0);
    float azimuth = 2.0 * PI * sheet.x;
    float rise = -cos(from_nadir);
    vec3 ray = up * rise + (east * cos(azimuth) + cross(up, east) * sin(azimuth)) * sin(from_nadir);

    float depth = 0.11 * air_mass(radius, rise, LIMB_HEIGHT) + 0.04 * air_mass(radius, rise, SKY_HEIGHT);
    vec3 lowest = normalize(up + ray * max(-rise, 0.0));
    depth *= 1.0 - sheet.y * sheet.y * sheet.y * outside;
#ifdef THIN_AIR
    float thickness = 0.07 * air_mass(radius, rise, 0.016) + 0.12 * air.a * air_mass(radius, rise, SKY_HEIGHT);
    thickness *= 1.0 - sheet.y * sheet.y * outside;
    float day = 0.12 + 0.88 * smoothstep(-0.55, 0.4, dot(lowest, sun));
    colour = tone_map(EMPTY_SPACE + air.rgb * (1.0 - exp(-thickness)) * day) - tone_map(EMPTY_SPACE) * (1.0 - cover.x);
#else
    float low = exp(-2.6 * (from_nadir - limb));
    float halo = pow(max(dot(ray, sun_disc), 0.0), 14.0);
    vec3 blue = vec3(0.0, 0.035, 0.24) + vec3(0.03, 0.2, 0.5) * low + vec3(0.09, 0.17, 0.24) * halo;
    float day = 0.1 + 0.9 * smoothstep(-0.3, 0.4, dot(normalize(up + 0.45 * ray), sun));
    colour = tone_map(EMPTY_SPACE + airglow(depth, lowest) + blue * day * daytime_sky(radius) * (1.0 - outside * sheet.y));
#endif
    gl_Position = (view_projection * vec4(ray, 0.0)).xyww * vec4(1.0, 1.0, 0.99999, 1.0);
}
#else
void main() {
#ifdef THIN_AIR
    fragment = vec4(colour, cover.x);
#else
    fragment = vec4(colour, 1.0);
#endif
}
#endif
