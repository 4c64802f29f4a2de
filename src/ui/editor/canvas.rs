//! The handles on the scene, which a pointer, a finger or the keys move.

use egui::{Align2, CursorIcon, Id, Key, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};

use super::{EditorAction, EditorPanel, Surroundings, name_of};
use crate::game::mission::{Grip, Handle, Mission, Part};
use crate::ui::access;
use crate::ui::form::Form;
use crate::ui::mission::Lens;
use crate::ui::space;
use crate::ui::theme::{self, ACCENT, GOLD, MUTED, NIGHT, TEXT};
use crate::ui::widgets::{Plate, distance_to_line};
use crate::ui::workbench::{Gesture, KeyHandle, help_strip};
use crate::words::tr;

/// A handle moves in these steps, in cubes, and with Shift in the finer.
const STEPS: [f32; 2] = [0.25, 0.05];

impl Lens {
    fn body(self, handle: &Handle) -> Vec<Pos2> {
        handle.body.iter().filter_map(|&point| self.place(point)).collect()
    }

    /// The handle that is nearest to `at`, or failing that the part that is, if either is within `slack`.
    fn handle_at(self, handles: &[Handle], at: Pos2, slack: f32) -> Option<&Handle> {
        let to_point =
            |handle: &Handle| self.place(handle.point).map_or(f32::MAX, |place| place.distance(at));
        let to_body = |handle: &Handle| {
            self.body(handle).array_windows().map(|&edge| distance_to_line(at, edge)).fold(f32::MAX, f32::min)
        };
        let nearest = |distance: &dyn Fn(&Handle) -> f32| {
            handles
                .iter()
                .filter(|handle| distance(handle) <= slack)
                .min_by(|a, b| distance(a).total_cmp(&distance(b)))
        };
        nearest(&to_point).or_else(|| nearest(&to_body))
    }
}

impl EditorPanel {
    pub(super) fn canvas(
        &mut self,
        ui: &mut Ui,
        mission: &mut Mission,
        around: &Surroundings,
    ) -> Option<EditorAction> {
        let (form, lens) = (Form::of(ui), Lens { camera: around.camera, window: ui.content_rect() });
        let hints: &[&str] = match form.is_touch() {
            _ if around.standing.is_showing => &[tr("Press anywhere on the scene to go on editing")],
            true => &[tr("Drag a ring to move its part"), tr("pinch to zoom")],
            false => &[
                tr("Drag a ring to move its part"),
                tr("Shift for finer steps"),
                tr("scroll to zoom"),
                tr("Tab and the arrows work too"),
            ],
        };
        let area = Rect::from_min_size(ui.available_rect_before_wrap().min, help_strip(ui, hints));
        ui.set_clip_rect(area);
        let scene = ui.interact(area, Id::unique("editor scene"), Sense::CLICK | Sense::DRAG);
        access::name_scene(&scene);
        let (words, colour) = around.standing.line();
        let (painter, bounds) = (ui.painter(), area.shrink(6.0));
        Plate::tag(painter, &[(&words, theme::body(14.0), colour)], bounds.width()).show_near(
            painter,
            Align2::LEFT_TOP,
            bounds.min,
            bounds,
        );
        if around.standing.is_showing {
            return (scene.clicked() || scene.drag_started()).then_some(EditorAction::StopSolution);
        }
        let step = STEPS[usize::from(ui.input(|input| input.modifiers.shift))];
        let (handles, slack) = (mission.handles(self.chosen), if form.is_touch() { 26.0 } else { 16.0 });
        let gesture = Gesture::on(ui, &scene);
        self.follow_gesture(&gesture, mission, lens, (&handles, slack), step);
        let hovered =
            scene.hover_pos().filter(|_| !form.is_touch()).and_then(|at| lens.handle_at(&handles, at, slack));
        if hovered.is_some() || self.held.is_some() {
            ui.set_cursor_icon(if self.held.is_some() { CursorIcon::Grabbing } else { CursorIcon::Grab });
        }
        let mut pressed = None;
        for handle in &handles {
            let Some(place) = lens.place(handle.point) else { continue };
            let (has_keys, way) = keys_on(ui, handle, place);
            if has_keys && self.chosen != Some(handle.part) {
                self.choose(handle.part);
            }
            pressed = way.map(|way| (handle, way)).or(pressed);
            let is_lit = has_keys || hovered == Some(handle);
            paint(ui, lens.body(handle), place, handle, is_lit, self.chosen == Some(handle.part));
            space::claim(ui, Rect::from_center_size(place, egui::Vec2::splat(16.0)));
        }
        let click = gesture.tap.filter(|_| !form.is_touch());
        if let Some(handle) = click.and_then(|at| lens.handle_at(&handles, at, slack)) {
            ui.memory_mut(|memory| memory.request_focus(id_of(handle)));
        }
        let is_named = |handle: &&Handle| {
            matches!(handle.part, Part::Goal | Part::Feat(_))
                || [self.chosen, hovered.map(|it| it.part)].contains(&Some(handle.part))
        };
        for handle in handles.iter().filter(|handle| handle.grip == Grip::Whole).filter(is_named) {
            let Some(place) = lens.place(handle.point).filter(|&place| area.contains(place)) else {
                continue;
            };
            let near = Rect::from_center_size(place, vec2(280.0, 110.0)).intersect(bounds);
            let name = Plate::tag(painter, &[(&name_of(handle.part), theme::body(13.0), TEXT)], near.width());
            name.show_near(painter, Align2::CENTER_BOTTOM, place - vec2(0.0, 14.0), near);
        }
        if let Some((handle, way)) = pressed {
            mission.nudge(handle, way, step);
        }
        let is_deleted = !ui.text_edit_focused() && ui.input(|input| input.key_pressed(Key::Delete));
        if let Some(part) =
            self.chosen.take_if(|part| is_deleted && self.held.is_none() && mission.can_spare(*part))
        {
            mission.remove(part);
        }
        None
    }

    fn follow_gesture(
        &mut self,
        gesture: &Gesture,
        mission: &mut Mission,
        lens: Lens,
        (handles, slack): (&[Handle], f32),
        step: f32,
    ) {
        let start = gesture.drag.filter(|drag| drag.is_new).map(|drag| drag.from).or(gesture.tap);
        if let Some(at) = start {
            let handle = lens.handle_at(handles, at, slack);
            self.held =
                handle.and_then(|handle| Some((handle.part, handle.grip, lens.place(handle.point)? - at)));
            match handle {
                Some(handle) => self.choose(handle.part),
                None if gesture.tap.is_some() => self.chosen = None,
                None => {}
            }
        }
        // An undo may have taken away what was being dragged.
        let held =
            self.held.filter(|&(part, grip, _)| handles.iter().any(|it| (it.part, it.grip) == (part, grip)));
        if let (Some(drag), Some((part, grip, offset))) = (gesture.drag, held)
            && let Some(to) = lens.point(drag.to + offset)
        {
            mission.drag(part, grip, to, step);
        }
        self.held = held.filter(|_| gesture.drag.is_some_and(|drag| !drag.is_over));
    }
}

fn id_of(handle: &Handle) -> Id {
    Id::unique(("handle", handle.part, handle.grip))
}

fn spoken_name(handle: &Handle) -> String {
    let part = name_of(handle.part);
    match (handle.part, handle.grip) {
        (Part::Reach(0), _) | (_, Grip::End(..0)) => tr!("{part}: left end", part),
        (Part::Reach(_), _) | (_, Grip::End(_)) => tr!("{part}: right end", part),
        _ => part,
    }
}

/// Whether Tab has reached a handle, and which way the arrows move it.
fn keys_on(ui: &Ui, handle: &Handle, place: Pos2) -> (bool, Option<[f32; 2]>) {
    let keys = KeyHandle::offer(ui, id_of(handle), place, || spoken_name(handle));
    let way = keys.as_ref().map(|keys| [keys.presses.x, -keys.presses.y]);
    (keys.is_some(), way.filter(|&way| way != [0.0; 2]))
}

fn paint(ui: &Ui, body: Vec<Pos2>, place: Pos2, handle: &Handle, is_lit: bool, is_chosen: bool) {
    let colour = match handle.part {
        Part::Feat(_) => GOLD,
        Part::Reach(_) => MUTED,
        _ if is_chosen => ACCENT,
        _ => TEXT,
    };
    let (painter, radius) = (ui.painter(), if is_lit { 11.0 } else { 8.0 });
    if let Part::Reach(_) = handle.part {
        painter.extend(Shape::dashed_line(&body, Stroke::new(1.5, colour), 5.0, 4.0));
    }
    for stroke in [Stroke::new(5.0, NIGHT.gamma_multiply(0.7)), Stroke::new(2.2, colour)] {
        match handle.grip {
            Grip::Whole => painter.circle_stroke(place, radius, stroke),
            Grip::End(_) => painter.rect_stroke(
                Rect::from_center_size(place, vec2(0.9, 2.0) * radius),
                2,
                stroke,
                egui::StrokeKind::Middle,
            ),
        };
    }
    if is_chosen && handle.grip == Grip::Whole {
        painter.circle_filled(place, 3.5, colour);
    }
}
