//! The stars and the Milky Way, which every world has in its sky.

use super::gl::{DrawState, Geometry, GlError, Gpu, Program, Texture, Topology};
use super::globes::PlacedGlobe;
use super::planet::sheet;
use super::{Detail, shader};
use crate::assets::stars;
use crate::math::{Vec3, lerp, smoothstep};

pub(super) struct StarPass {
    stars: (Geometry, Program),
    milky_way: (Geometry, Program),
    picture: Texture,
    milky_way_width: f32,
}

impl StarPass {
    pub(super) fn new(gpu: &Gpu, detail: Detail) -> Result<Self, GlError> {
        let mut catalogue = stars::catalogue();
        catalogue.retain(|star| star.magnitude <= detail.faintest_star);
        Ok(Self {
            stars: (
                Geometry::new(gpu, Topology::Points, &[3, 1], &catalogue)?,
                Program::new(gpu, shader!("atmosphere", "stars"), &[])?,
            ),
            milky_way: (
                sheet(gpu, 36, 2)?,
                Program::new(gpu, shader!("atmosphere", "milky_way"), &[("picture", 0)])?,
            ),
            picture: Texture::from_image(gpu, &stars::milky_way())?,
            milky_way_width: detail.milky_way_width,
        })
    }

    pub(super) fn draw(&self, eye: Vec3, home: &PlacedGlobe) {
        // Deep in the air the Milky Way is left out, which saves its pixels where the ground costs most.
        let above_air = smoothstep(2.0, 2.4, (eye - home.centre).norm() / home.radius);
        let strength = lerp(1.0, above_air, home.look().star_dimming.ceil());
        if strength > 0.0 {
            self.picture.bind(0);
            self.milky_way.1.set("strength_and_width", [strength, self.milky_way_width, 0.0, 0.0]);
            self.milky_way.0.draw(&self.milky_way.1, DrawState::OVERLAY);
        }
        self.stars.0.draw(&self.stars.1, DrawState::OVERLAY);
    }
}
