// The light that falls on a mesh near the home world.

struct Light {
    // The diffuse light and the highlight come from the Sun, so a shadow takes them away.
    vec3 direct;
    vec3 highlight;
    vec3 ambient;
};

Light light_at(vec3 world, vec3 facing, float gloss) {
    vec3 to_eye = normalize(eye - world);
    vec3 from_centre = world - globe_centre;
    vec3 up = normalize(from_centre);
    float behind = min(dot(from_centre, sun), 0.0);
    float sunlit = smoothstep(0.94, 1.04, length(from_centre - sun * behind) / globe_radius + step(0.0, behind));
    vec3 direct = SUNLIGHT * sunlit * max(dot(facing, sun), 0.0) * 0.85;
    vec3 highlight = direct * gloss * pow(max(dot(facing, normalize(sun + to_eye)), 0.0), 28.0);

    // The ground's light from below, and a lamp at the camera so that the night side can be played.
    vec3 from_below = bounce * (0.55 - 0.45 * dot(facing, up));
    vec3 lamp = mix(vec3(0.27, 0.27, 0.3), vec3(0.52, 0.5, 0.52), smoothstep(-0.3, 0.4, -dot(to_eye, sun)));
    return Light(direct, highlight, from_below + lamp * (0.3 + max(dot(facing, to_eye), 0.0)));
}
