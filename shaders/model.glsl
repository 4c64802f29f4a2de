// Shades all the game's own meshes except the globes.

VARYING vec2 map;
// The light is worked out for each vertex, and what a shadow takes away is kept apart only if there are shadows.
VARYING vec4 diffuse_and_opacity;
#ifdef SHADOWS
VARYING vec3 sunlit;
#endif
VARYING float highlight;
VARYING vec4 emission_and_lamps;

#ifdef VERTEX
void main() {
    vec3 world = in_world();
    vec3 facing = normalize(rotate(normal / scale_and_glow.xyz));
    Light light = light_at(world, facing, surface.a);
    float glow = scale_and_glow.w;
    vec3 albedo = surface.rgb * tint.rgb * (1.0 - glow);

    map = uv;
#ifdef SHADOWS
    diffuse_and_opacity = vec4(albedo * light.ambient, tint.a);
    sunlit = albedo * light.direct;
#else
    diffuse_and_opacity = vec4(albedo * (light.ambient + light.direct), tint.a);
#endif
    highlight = light.highlight.g;
    emission_and_lamps = vec4(emission * 2.5 + tint.rgb * glow, origin_and_lamps.w);
    locate_shadow(world, facing);
    gl_Position = view_projection * vec4(world, 1.0);
}
#else
// The texture holds the colour, and its alpha is low where there are lamps.
uniform sampler2D colour_texture;

const vec3 LAMP = vec3(0.7, 2.4, 3.6);

void main() {
    vec4 texel = texture(colour_texture, map);
    float lit = sun_visibility();
    vec3 diffuse = diffuse_and_opacity.rgb;
#ifdef SHADOWS
    diffuse += sunlit * lit;
#endif
    vec3 colour = decode_srgb(texel.rgb) * diffuse + highlight * texel.g * lit;
    colour += emission_and_lamps.rgb + LAMP * emission_and_lamps.a * (1.0 - texel.a);
    fragment = display_colour(colour) * diffuse_and_opacity.a;
}
#endif
