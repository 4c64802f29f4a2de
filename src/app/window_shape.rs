//! How the window looks on the desktop: its title and icon, its first size, and whether it fills the screen.

use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window, WindowAttributes};

use crate::assets::ICON_PNG;
use crate::platform::{OWNS_WINDOW, WindowContext};

const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
/// The most of a monitor's width or height that the first window takes. The rest is room for its title bar and for
/// the desktop's panels, whose size winit cannot tell.
const MOST_OF_MONITOR: f64 = 0.8;

/// `size` is in physical pixels. With none, the window fits the monitor.
pub(super) fn attributes(events: &ActiveEventLoop, size: Option<[u32; 2]>) -> WindowAttributes {
    // Wayland has no primary monitor.
    let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
    let size: Size = match (size, monitor) {
        (Some(size), _) => PhysicalSize::<u32>::from(size).into(),
        (None, Some(monitor)) => size_to_fit(monitor.size().to_logical(monitor.scale_factor())).into(),
        (None, None) => USUAL_SIZE.into(),
    };
    let attributes = Window::default_attributes()
        // Not translated: the game's name.
        .with_title("Space Elevator")
        .with_window_icon(icon())
        .with_inner_size(size);
    // This name leads X11 and Wayland to the desktop entry, which is the only place Wayland takes an icon from.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
        attributes,
        "space-elevator",
        "space-elevator",
    );
    attributes
}

/// A page has an icon of its own, so the browser's download leaves this one out.
fn icon() -> Option<Icon> {
    if !OWNS_WINDOW {
        return None;
    }
    let picture = image::load_from_memory(ICON_PNG).expect("the embedded icon is valid").into_rgba8();
    Icon::from_rgba(picture.to_vec(), picture.width(), picture.height()).ok()
}

/// The usual size, made smaller in proportion if the monitor has no room for it.
fn size_to_fit(monitor: LogicalSize<f64>) -> LogicalSize<f64> {
    // For a monitor that it knows nothing of, winit gives a size of 0 or 1.
    if monitor.width.min(monitor.height) <= 1.0 {
        return USUAL_SIZE;
    }
    let room = (monitor.width / USUAL_SIZE.width).min(monitor.height / USUAL_SIZE.height);
    let scale = (room * MOST_OF_MONITOR).min(1.0);
    LogicalSize::new((USUAL_SIZE.width * scale).round(), (USUAL_SIZE.height * scale).round())
}

/// Keeps the window and the full-screen setting alike. Either may change first, since the desktop has its own ways
/// in and out of full screen.
#[derive(Default)]
pub(super) struct FullscreenSync {
    last_setting: bool,
    last_window: bool,
}

impl FullscreenSync {
    pub(super) fn update(&mut self, window: &WindowContext, setting: &mut bool) {
        let is_fullscreen = window.is_fullscreen();
        if *setting != self.last_setting {
            window.set_fullscreen(*setting);
        } else if is_fullscreen != self.last_window {
            *setting = is_fullscreen;
        }
        *self = Self { last_setting: *setting, last_window: is_fullscreen };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_size(monitor: [u32; 2], scale: f64) -> [f64; 2] {
        size_to_fit(PhysicalSize::<u32>::from(monitor).to_logical(scale)).into()
    }

    #[test]
    fn the_first_window_leaves_room_for_its_title_bar_and_a_taskbar() {
        // These are their heights on Windows 11, in logical pixels.
        let (title_bar, taskbar) = (32.0, 48.0);
        for monitor in [[1024, 768], [1366, 768], [1920, 1080], [1080, 1920], [2560, 1600]] {
            for scale in [1.0, 1.25, 1.5, 1.75] {
                let [width, height] = first_size(monitor, scale);
                assert!(width * scale <= monitor[0].into(), "{monitor:?} at {scale}");
                assert!(
                    (height + title_bar + taskbar) * scale <= monitor[1].into(),
                    "{monitor:?} at {scale}"
                );
                assert!((width / height - 16.0 / 9.0).abs() < 0.01);
            }
        }
    }

    #[test]
    fn a_roomy_or_unknown_monitor_gets_the_usual_size() {
        for (monitor, scale) in [([1920, 1080], 1.0), ([3840, 2160], 2.0), ([0, 0], 1.0), ([1, 1], 1.0)] {
            assert_eq!(first_size(monitor, scale), [1280.0, 720.0]);
        }
    }
}
