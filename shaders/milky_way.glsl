// The Milky Way, as a band round the galaxy's equator that is added to the sky.

VARYING vec2 map;
VARYING float clear;

#ifdef VERTEX
layout(location = 0) in vec2 sheet;

uniform vec4 strength_and_width;

void main() {
    float longitude = 2.0 * PI * (0.5 - sheet.x);
    vec3 ray = mat3(star_rotation) * normalize(vec3(sin(longitude), 0.7 * strength_and_width.y * (0.5 - sheet.y), cos(longitude)));
    map = sheet;
    clear = starlight_through_air(ray);
    clear *= clear * strength_and_width.x;
    gl_Position = (view_projection * vec4(ray, 0.0)).xyww * vec4(1.0, 1.0, 0.99999, 1.0);
}
#else
uniform sampler2D picture;

void main() {
    fragment = vec4(textureLod(picture, map, 0.0).rgb * clear, 0.0);
}
#endif
