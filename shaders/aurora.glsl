// Curtains of aurora that wind round a pole, added to what is behind them.

// x runs along a curtain, and y from 0 at its hem to 1 at its top.
VARYING vec2 curtain;
VARYING float strength;

#ifdef VERTEX
// x goes twice round the pole, once for each curtain.
layout(location = 0) in vec2 sheet;

// These are the fields of `Ring` in src/render/backdrop.rs.
uniform vec4 axis_and_radius;
uniform vec4 brightness;

void main() {
    vec3 pole = axis_and_radius.xyz;
    vec3 east = normalize(cross(pole, vec3(0.0, 1.0, 0.0)));
    float angle = 4.0 * PI * sheet.x;
    float fold = 7.0 * angle + 1.6 * sin(2.5 * angle - 0.13 * seconds) + 0.3 * seconds;
    float from_pole = 0.72 + 0.09 * sin(0.5 * angle) + 0.06 * sin(fold) + 0.04 * sin(3.5 * angle + 0.2 * seconds);
    float round_pole = angle + 0.1 * sin(2.0 * fold);
    vec3 up = pole * cos(from_pole) + (east * cos(round_pole) + cross(pole, east) * sin(round_pole)) * sin(from_pole);
    float tall = (axis_and_radius.w / globe_radius - 1.0) * (0.8 + 0.2 * sin(5.5 * angle - 0.4 * seconds));
    float hem = 0.24 + 0.07 * sin(fold + 1.0);

    curtain = vec2(5.0 * sheet.x + fract(0.004 * seconds), sheet.y);
    strength = brightness.x * (0.62 + 0.38 * sin(6.5 * angle + 0.7 * seconds));
    gl_Position = view_projection * vec4(globe_centre + up * globe_radius * (1.0 + tall * mix(hem, 1.0, sheet.y)), 1.0);
}
#else
// One row of the waves in Earth's weather tile serves as the curtain's rays.
uniform sampler2D weather;

void main() {
    float ray = textureLod(weather, vec2(0.5, curtain.x), 0.0).b;
    float height = clamp(curtain.y, 0.0, 1.0);
    float fading = (1.0 - height) * min(height * 11.0, 1.0);
    vec3 colour = mix(vec3(0.5, 0.14, 0.8), vec3(0.1, 0.95, 0.5), (1.0 - height) * (1.0 - height * height));
    fragment = vec4(colour * fading * (0.25 + mix(0.6, ray * 1.5, min(0.4 + height, 1.0))) * strength * (1.0 - 0.4 * height), 0.0);
}
#endif
