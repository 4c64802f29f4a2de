// A user's model. It may be an open sheet or wound either way, so both sides are drawn, and its triangles may be
// large, so each pixel is lit.

VARYING vec3 world;
VARYING vec3 facing;
VARYING vec2 map;
VARYING vec4 albedo_and_gloss;
VARYING vec4 emission_and_glow;

#ifdef VERTEX
void main() {
    float glow = scale_and_glow.w;
    world = in_world();
    facing = rotate(normal);
    map = uv;
    albedo_and_gloss = vec4(surface.rgb * tint.rgb, surface.a) * (1.0 - glow);
    emission_and_glow = vec4(mix(emission, tint.rgb, glow), glow);
    locate_shadow(world, 1.5 * facing * sign(dot(facing, sun)));
    // SketchUp writes a face twice, once for each side. The one that faces the eye must win.
    float away = step(0.0, dot(facing, world - eye));
    gl_Position = view_projection * vec4(world + (world - eye) * (away * 0.001), 1.0);
}
#else
uniform sampler2D colour_texture;
// A texel whose alpha is below this vector's x is a hole.
uniform vec4 alpha_cutoff;

// The light in a view with no globe: a key light, and a soft sky that keeps every side readable.
Light studio_light(vec3 side, vec3 to_eye, float gloss) {
    vec3 direct = vec3(1.05, 1.02, 0.97) * max(dot(side, sun), 0.0);
    vec3 sky = mix(vec3(0.14, 0.13, 0.12), vec3(0.32, 0.35, 0.4), 0.5 + 0.5 * side.y);
    float glint = pow(max(dot(side, normalize(sun + to_eye)), 0.0), 60.0);
    return Light(direct, direct * gloss * glint * 0.5, sky + 0.14 * abs(dot(side, to_eye)));
}

void main() {
    vec4 texel = texture(colour_texture, map);
    // This always points to the eye's side of the triangle.
    vec3 seen_side = cross(dFdx(world), dFdy(world));
    if (texel.a < alpha_cutoff.x * (1.0 - emission_and_glow.w)) discard;
    vec3 side = facing * inversesqrt(dot(facing, facing) + 1e-12) * (dot(facing, seen_side) < 0.0 ? -1.0 : 1.0);

    Light light;
    if (globe_radius > 0.0) light = light_at(world, side, albedo_and_gloss.a);
    else light = studio_light(side, normalize(eye - world), albedo_and_gloss.a);
    vec3 paint = decode_srgb(texel.rgb) * albedo_and_gloss.rgb;
    fragment = display_colour(paint * light.ambient + (paint * light.direct + light.highlight) * sun_visibility() + emission_and_glow.rgb);
}
#endif
