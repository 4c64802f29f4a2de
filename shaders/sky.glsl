// The air beyond Earth's edge. The mesh is a sheet wrapped round the limb, with its rows crowded where the
// glow changes fastest, so the colour can be worked out for each vertex.

VARYING vec3 colour;

#ifdef VERTEX
layout(location = 0) in vec2 sheet;

const float CROWDING = 4.0;
const float AIR_TOP = 1.0 + 5.5 * SKY_HEIGHT;
// As displayed, this is the colour that a target is cleared to.
const vec3 EMPTY_SPACE = vec3(0.0008, 0.0012, 0.004);

void main() {
    float radius = max(distance(eye, earth_centre) / earth_radius, 1.001);
    vec3 up = normalize(eye - earth_centre);
    vec3 east = normalize(cross(up, abs(up.x) < 0.9 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 0.0, 1.0)));
    float limb = asin(0.992 / radius);
    // The sheet ends with the air, and the cleared picture stands for the rest.
    float edge = mix(PI, asin(min(AIR_TOP / radius, 1.0)), smoothstep(AIR_TOP, 1.25 * AIR_TOP, radius));
    float from_nadir = limb + (edge - limb) * (exp(CROWDING * sheet.y) - 1.0) / (exp(CROWDING) - 1.0);
    float azimuth = 2.0 * PI * sheet.x;
    float rise = -cos(from_nadir);
    vec3 ray = up * rise + (east * cos(azimuth) + cross(up, east) * sin(azimuth)) * sin(from_nadir);

    float depth = 0.11 * air_mass(radius, rise, LIMB_HEIGHT) + 0.055 * air_mass(radius, rise, SKY_HEIGHT);
    vec3 lowest = normalize(up + ray * max(-rise, 0.0));
    depth *= 1.0 - sheet.y * sheet.y * sheet.y * smoothstep(AIR_TOP, 1.25 * AIR_TOP, radius);
    colour = tone_map(EMPTY_SPACE + airglow(depth, lowest));
    gl_Position = (view_projection * vec4(ray, 0.0)).xyww * vec4(1.0, 1.0, 0.99999, 1.0);
}
#else
void main() {
    fragment = vec4(colour, 1.0);
}
#endif
