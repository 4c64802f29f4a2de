//! The stars and the Milky Way, which every world has in its sky.

use super::gl::{DrawState, Geometry, GlError, Gpu, Program, Texture, Topology};
use super::globes::PlacedGlobe;
use super::planet::sheet;
use super::{Detail, shader};
use crate::assets::stars::{self, NightSky};
use crate::math::{Vec3, lerp, smoothstep};
use crate::platform::{Task, take_if_done};

pub(super) struct StarPass {
    gpu: Gpu,
    star_program: Program,
    milky_way: (Geometry, Program),
    milky_way_width: f32,
    /// The stars and the Milky Way's picture. They are read in the background, and until then the sky is empty.
    sky: Option<(Geometry, Texture)>,
    reading: Option<Task<NightSky>>,
}

impl StarPass {
    pub(super) fn new(gpu: &Gpu, detail: Detail) -> Result<Self, GlError> {
        Ok(Self {
            gpu: gpu.clone(),
            reading: Some(Task::start(detail.faintest_star, |faintest, _| stars::night_sky(faintest))),
            star_program: Program::new(gpu, shader!("atmosphere", "stars"), &[])?,
            milky_way: (
                sheet(gpu, 36, 2)?,
                Program::new(gpu, shader!("atmosphere", "milky_way"), &[("picture", 0)])?,
            ),
            milky_way_width: detail.milky_way_width,
            sky: None,
        })
    }

    /// Uploads the sky if it has been read. With `wait`, it first waits until it has.
    pub(super) fn upload_if_read(&mut self, wait: bool) -> Result<(), GlError> {
        if let Some(NightSky { stars, milky_way }) = take_if_done(&mut self.reading, wait) {
            let points = Geometry::new(&self.gpu, Topology::Points, &[3, 1], &stars)?;
            self.sky = Some((points, Texture::from_image(&self.gpu, &milky_way)?));
        }
        Ok(())
    }

    pub(super) fn draw(&self, eye: Vec3, home: &PlacedGlobe) {
        let Some((stars, picture)) = &self.sky else { return };
        // Deep in the air the Milky Way is left out, which saves its pixels where the ground costs most.
        let above_air = smoothstep(2.0, 2.4, (eye - home.centre).norm() / home.radius);
        let strength = lerp(1.0, above_air, home.look().star_dimming.ceil());
        if strength > 0.0 {
            picture.bind(0);
            self.milky_way.1.set("strength_and_width", [strength, self.milky_way_width, 0.0, 0.0]);
            self.milky_way.0.draw(&self.milky_way.1, DrawState::OVERLAY);
        }
        stars.draw(&self.star_program, DrawState::OVERLAY);
    }
}
