// The ground of a world other than Earth. Its map holds its colour with the light and shade of its relief baked
// in. A world that spins under the Sun cannot have that, so with SPINS the map holds brightness and slope.

VARYING vec2 map;
VARYING vec3 fill;
#ifdef SPINS
// The Sun's direction along the globe's own x and y, then its height over the mesh.
VARYING vec3 to_sun;
#else
VARYING vec3 light;
VARYING vec3 haze;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;

// The glow of the air close to the ground, which is black if there is none.
uniform vec4 air;
// The light that the ground has where the Sun does not reach.
uniform vec4 night;

void main() {
    vec3 world = globe_centre + mat3(globe_rotation) * position * globe_radius;
    vec3 facing = mat3(globe_rotation) * normal;
    float elevation = dot(facing, sun);
    float head_on = max(dot(facing, normalize(eye - world)), 0.0);

    map = uv;
    fill = night.rgb * (0.45 + 0.75 * head_on);
#ifdef SPINS
    to_sun = vec3((sun * mat3(globe_rotation)).xy, elevation * (0.6 + 0.4 * elevation));
#else
    float day = smoothstep(-0.22, 0.3, elevation);
    float slant = (1.0 - head_on) * (1.0 - head_on);
    haze = air.rgb * slant * slant * (0.06 + 0.5 * day);
    light = SUNLIGHT * day * (0.24 + 0.5 * max(elevation, 0.0)) * (1.0 - haze.g * 1.5);
#endif
    locate_shadow(world, facing);
    gl_Position = view_projection * vec4(world, 1.0);
}
#else
uniform sampler2D surface;

// Ground is seen at a slant, where the usual choice among the map's smaller copies would blur it.
const float SHARPEN = -0.9;

void main() {
    vec3 texel = texture(surface, map, SHARPEN).rgb;
#ifdef SPINS
    vec2 slope = texel.gb * 2.0 - 1.0;
    float direct = max(to_sun.z + dot(slope, to_sun.xy) * 1.7, 0.0) * sun_visibility();
    vec3 paint = texel.r * texel.r * mix(vec3(0.8, 0.62, 0.46), vec3(0.84, 0.78, 0.72), texel.r);
    fragment = display_colour(paint * (SUNLIGHT * 0.85 * direct + fill));
#else
    fragment = display_colour(decode_srgb(texel) * (light * (0.12 + 0.88 * sun_visibility()) + fill) + haze);
#endif
}
#endif
