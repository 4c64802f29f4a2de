// Every mesh but Earth, drawn instanced.

BETWEEN vec2 map;
BETWEEN vec4 albedo;
// Light from the Sun, which a shadow can take away: diffuse, and the highlight.
BETWEEN vec3 direct;
BETWEEN vec3 highlight;
BETWEEN vec3 ambient;
BETWEEN vec4 emission_and_lamps;

#ifdef VERTEX
void main() {
    vec3 world = in_world();
    vec3 facing = normalize(rotate(normal / scale_and_glow.xyz));
    vec3 to_eye = normalize(eye - world);
    vec3 up = normalize(world);

    float behind = min(dot(world, sun), 0.0);
    float sunlit = smoothstep(0.94, 1.04, length(world - sun * behind) / earth_radius + step(0.0, behind));
    direct = SUNLIGHT * sunlit * max(dot(facing, sun), 0.0) * 0.85;
    highlight = direct * surface.a * pow(max(dot(facing, normalize(sun + to_eye)), 0.0), 28.0);
    // Earthshine from below, and a lamp at the camera so that the night side can be played.
    float toward_eye = max(dot(facing, to_eye), 0.0);
    ambient = vec3(0.07, 0.14, 0.28) * (0.55 - 0.45 * dot(facing, up)) + mix(vec3(0.27, 0.27, 0.3), vec3(0.52, 0.5, 0.52), smoothstep(-0.3, 0.4, -dot(to_eye, sun))) * (0.3 + toward_eye);

    float glow = scale_and_glow.w;
    map = uv;
    albedo = vec4(surface.rgb * tint.rgb * (1.0 - glow), tint.a);
    emission_and_lamps = vec4(emission * 2.5 + tint.rgb * glow, origin_and_lamps.w);
    locate_shadow(world, facing);
    gl_Position = view_projection * vec4(world, 1.0);
}
#else
// Colour, with lamps where alpha is low.
uniform sampler2D skin;

const vec3 LAMP = vec3(0.7, 2.4, 3.6);

void main() {
    vec4 texel = texture(skin, map);
    vec3 paint = decode_srgb(texel.rgb) * albedo.rgb;
    vec3 colour = paint * ambient + (paint * direct + highlight * texel.g) * sunshine();
    colour += emission_and_lamps.rgb + LAMP * emission_and_lamps.a * (1.0 - texel.a);
    fragment = shown(colour) * albedo.a;
}
#endif
