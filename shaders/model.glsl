// Shades all the game's own meshes except the globes.

VARYING vec2 map;
VARYING vec4 albedo;
// The light is worked out for each vertex.
VARYING vec3 direct;
VARYING vec3 highlight;
VARYING vec3 ambient;
VARYING vec4 emission_and_lamps;

#ifdef VERTEX
void main() {
    vec3 world = in_world();
    vec3 facing = normalize(rotate(normal / scale_and_glow.xyz));
    Light light = light_at(world, facing, surface.a);
    direct = light.direct;
    highlight = light.highlight;
    ambient = light.ambient;

    float glow = scale_and_glow.w;
    map = uv;
    albedo = vec4(surface.rgb * tint.rgb * (1.0 - glow), tint.a);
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
    vec3 paint = decode_srgb(texel.rgb) * albedo.rgb;
    vec3 colour = paint * ambient + (paint * direct + highlight * texel.g) * sun_visibility();
    colour += emission_and_lamps.rgb + LAMP * emission_and_lamps.a * (1.0 - texel.a);
    fragment = display_colour(colour) * albedo.a;
}
#endif
