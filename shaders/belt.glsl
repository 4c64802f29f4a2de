// A belt of tumbling scraps round the home world. Each is a point, cut to a four-sided shape.

VARYING vec4 colour;
// These take a place in the point to its distances across the scrap's two pairs of edges.
VARYING vec4 edges;
VARYING float pixels;

#ifdef VERTEX
// A scrap's angle round the belt, its offsets outward and along the axis, and its size, as shares of the radius.
layout(location = 0) in vec4 scrap;

// These are the fields of `Ring` in src/render/backdrop.rs.
uniform vec4 axis_and_radius;
uniform vec4 brightness;

void main() {
    vec3 axis = axis_and_radius.xyz;
    vec3 east = normalize(cross(axis, vec3(0.0, 1.0, 0.0)));
    // The inner scraps overtake the outer ones.
    float angle = scrap.x + seconds * 0.012 * (1.0 - 4.0 * scrap.y);
    vec3 outward = east * cos(angle) + cross(axis, east) * sin(angle);
    vec3 world = globe_centre + (outward * (1.0 + scrap.y) + axis * scrap.z) * axis_and_radius.w;
    gl_Position = view_projection * vec4(world, 1.0);

    float chance = fract(scrap.x * 97.0);
    float spin = scrap.x * 311.0 + seconds * (chance - 0.5) * 1.6;
    float face_on = abs(sin(scrap.x * 173.0 + seconds * (0.3 + 0.6 * chance)));
    edges = vec4(vec2(cos(spin), sin(spin)) * 1.35, vec2(-sin(spin + 0.5), cos(spin + 0.5)) * mix(5.0, 2.0, face_on));
    float across = scrap.w * axis_and_radius.w * 700.0 / max(gl_Position.w, 1.0);
    pixels = clamp(across, 2.5, 20.0) * pixel_scale;
    gl_PointSize = pixels;

    vec3 metal = mix(vec3(0.5, 0.57, 0.7), vec3(0.72, 0.56, 0.44), step(0.7, fract(chance * 7.0)));
    float flash = pow(max(face_on, 0.0), 60.0);
    // Those that come close fade, so that none looks like the debris that can be zapped.
    float cover = brightness.x * min(across / 2.5, 1.0) * smoothstep(10.0, 15.0, gl_Position.w);
    colour = vec4(metal * (0.5 + 0.5 * face_on) + 0.45 * flash, 1.0) * cover;
}
#else
void main() {
    vec2 offset = gl_PointCoord * 2.0 - 1.0;
    vec2 across = vec2(dot(offset, edges.xy), dot(offset, edges.zw));
    float outside = max(abs(across.x), abs(across.y) + 0.35 * across.x);
    float cover = clamp((1.0 - outside) * pixels * 0.22 + 0.6, 0.0, 1.0);
    // A crease down the middle leaves one half in shade.
    fragment = vec4(colour.rgb * (across.y > 0.3 * across.x ? 1.0 : 0.68), colour.a) * cover;
}
#endif
