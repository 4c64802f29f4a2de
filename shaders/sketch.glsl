// Lines and glows, already projected. Colours are as displayed, with premultiplied alpha.

// x and y run from -1 to 1 across the shape, and z is how sharply its edge is cut.
VARYING vec3 shape;
VARYING vec4 colour;

#ifdef VERTEX
layout(location = 0) in vec4 clip;
layout(location = 1) in vec3 corner;
layout(location = 2) in vec4 tint;

void main() {
    shape = corner;
    colour = tint;
    gl_Position = clip;
}
#else
void main() {
    float cover = clamp((1.0 - length(shape.xy)) * shape.z, 0.0, 1.0);
    fragment = colour * cover * cover;
}
#endif
