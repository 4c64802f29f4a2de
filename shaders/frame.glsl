// What every shader of the world knows of its view. Matches `FrameUniforms` in src/render/world.rs.
layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 sun_projection;
    mat4 star_rotation;
    // The globe is the one being drawn, and for stars and meshes the home world.
    mat4 globe_rotation;
    vec3 eye;
    // The radius is 0 in a view that has no globe.
    float globe_radius;
    vec3 sun;
    float pixel_scale;
    vec3 globe_centre;
    // The time in the world.
    float seconds;
    // The light that the globe throws up at meshes.
    vec3 bounce;
    float shadow_texel;
    // Where the Sun's disc is seen, which is not where its light comes from; see src/stage/scenery/heavens.rs.
    vec3 sun_disc;
    // How much the globe's air dims the stars, where 1 is as much as Earth's does.
    float star_dimming;
};
