//! What passes between the screens and the desktop or page: links, files, the clipboard and the address bar.

use winit::window::Window;

use super::link::{Link, TooLarge};
use super::screen::Errand;
use super::screens::Page;
use super::session::{Session, Source};
use super::{App, Start, opened_files};
use crate::platform::{self, Host, Visit};
use crate::render::gl::Target;
use crate::storage::Backup;
use crate::words::tr;

impl App {
    /// Carries out what the screens have asked for.
    pub(super) fn run_errands(
        &mut self,
        host: &mut Host,
        window: &Window,
        egui: &egui::Context,
        frame: &Target,
    ) {
        for errand in std::mem::take(&mut self.shared.errands) {
            match errand {
                Errand::CopyLink => self.copy_link(&host.site(), egui),
                Errand::CopyCode => self.copy_link("", egui),
                Errand::SavePicture(name, part) => {
                    let pixels = part * egui.pixels_per_point();
                    let [x, y, width, height] =
                        [pixels.min.x, pixels.min.y, pixels.width(), pixels.height()].map(|side| side as u32);
                    let picture = image::imageops::crop_imm(&frame.read(), x, y, width.max(1), height.max(1))
                        .to_image();
                    let path = self.shared.store.export_picture(name, &picture);
                    self.shared.announce_saved(path);
                }
                Errand::OpenFile => host.pick_file(window, &opened_files::ENDINGS),
                Errand::ImportAll => host.pick_file(window, &[Backup::ENDING]),
                Errand::ExportAll => {
                    let name = format!("space-elevator-{}.{}", platform::today(), Backup::ENDING);
                    host.save_file(window, &name, self.shared.store.backup(&self.shared.settings).to_bytes());
                }
                Errand::SaveReplay => {
                    let replay = match self.stack.run().map(|run| &run.source) {
                        Some(Source::Live(live)) => &live.replay(),
                        Some(Source::Replay(playback)) => playback.replay(),
                        None => continue,
                    };
                    let name = format!("{}-{}.replay", replay.summary().mode.id(), platform::today());
                    host.save_file(window, &name, replay.to_bytes());
                }
            }
        }
    }

    pub(super) fn copy_link(&mut self, site: &str, egui: &egui::Context) {
        let message = match self.stack.link(&self.shared) {
            Ok(link) => {
                egui.copy_text(format!("{site}#{link}"));
                match site {
                    "" => tr(
                        "The code is copied. Whoever has the game opens it with Paste a link, on the menu.",
                    ),
                    _ => tr("The link is copied."),
                }
            }
            Err(TooLarge) => tr("This is too large for a link. Share its file instead."),
        };
        self.shared.notices.clear();
        self.shared.notices.add(message.into());
    }

    /// Text that is pasted outside a text field is opened as a link, if it looks like one.
    pub(super) fn take_pasted(&mut self, text: &str) {
        if self.shared.focus.typing || !text.contains('#') {
            return;
        }
        if self.stack.run().is_some_and(Session::has_stakes) {
            return self.shared.announce(tr("Finish or leave this run, then paste the link again.").into());
        }
        self.open_link(text.into());
    }

    pub(super) fn open_link(&mut self, link: String) {
        self.shared.notices.clear();
        let go = Start::Link(link).go(&mut self.shared);
        self.go(go);
    }
}

/// Keeps the address bar on what is open, with a step of history for each place, so that Back works.
#[derive(Default)]
pub(super) struct Address {
    /// It is `None` when the browser has just gone to an address by itself.
    shown: Option<Result<Link, TooLarge>>,
}

impl Address {
    /// The text to show after `#` and how, if that has changed. The menu, and what fits no link, have none.
    pub(super) fn follow(&mut self, app: &App) -> Option<(String, Visit)> {
        let now = app.stack.address(&app.shared);
        let visit = match (&self.shown, &now) {
            (Some(before), now) if before == now => return None,
            (Some(Ok(before)), Ok(now)) if before.is_same_place(now) => Visit::Same,
            (Some(_), _) => Visit::New,
            (None, _) => Visit::Same,
        };
        let link = self.shown.insert(now).as_ref().ok().filter(|&link| *link != Link::to_page(Page::Menu));
        Some((link.map(Link::to_string).unwrap_or_default(), visit))
    }
}
