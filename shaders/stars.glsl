// The catalogue's stars as points, sized and dimmed by magnitude.

VARYING vec3 colour;

#ifdef VERTEX
layout(location = 0) in vec3 direction;
layout(location = 1) in float magnitude;

void main() {
    vec3 ray = mat3(star_rotation) * direction;
    float brightness = exp2(-0.48 * (magnitude - 3.2));
    // The catalogue gives no colours, so a fixed scatter between warm and cool stands in.
    vec3 tint = mix(vec3(1.0, 0.85, 0.7), vec3(0.72, 0.84, 1.0), fract(direction.x * 917.0));
    colour = tint * min(brightness, 1.3) * starlight_through_air(ray);
    gl_PointSize = max((2.2 + 1.1 * brightness) * pixel_scale, 2.0);
    gl_Position = (view_projection * vec4(ray, 0.0)).xyww * vec4(1.0, 1.0, 0.99999, 1.0);
}
#else
void main() {
    vec2 from_centre = gl_PointCoord * 2.0 - 1.0;
    float falloff = max(1.0 - dot(from_centre, from_centre), 0.0);
    fragment = vec4(colour * falloff * falloff, 0.0);
}
#endif
