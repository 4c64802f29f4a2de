//! What a screen reader finds on each screen, and what it and the keyboard can do there.

use std::collections::HashMap;

use egui::accesskit::{Action, ActionRequest, Node, NodeId, TreeId, TreeUpdate};
use egui::{Event, Key, Modifiers, Role};

use super::*;
use crate::demos::{self, Values, nbody};
use crate::game::mission::campaign;
use crate::ui::access::Narrator;

/// The two of [`WINDOWS`] in which every screen is checked. Between them they have each kind of control.
const CHECKED: [(Vec2, u8, Device); 2] = [WINDOWS[0], WINDOWS[5]];

impl Laid {
    /// The tree of a further frame, and what that painted.
    fn read(&mut self) -> (TreeUpdate, Vec<egui::epaint::ClippedShape>) {
        self.egui.enable_accesskit();
        let shapes = self.frame(Vec::new());
        self.egui.disable_accesskit();
        (self.tree.take().unwrap(), shapes)
    }

    /// Controls that have no name, and text that is too faint in either theme.
    pub(super) fn access_faults(&mut self) -> Vec<String> {
        let window = (self.size, self.app.shared.settings.access.ui_scale_percent, self.app.shared.device);
        if !CHECKED.contains(&window) || crate::words::spoken().is_some() {
            return Vec::new();
        }
        let (tree, shapes) = self.read();
        let disabled = tree.nodes.iter().filter(|(_, node)| node.is_disabled());
        let exempt = Vec::from_iter(disabled.filter_map(|(_, node)| place_of(node)));
        let mut faults =
            [nameless(&self.egui, &tree), contrast::faults(&self.egui, &shapes, &exempt)].concat();
        if self.app.stack.top().is_of_classroom() {
            self.app.shared.settings.access.light_theme ^= true;
            let shapes = self.frame(Vec::new());
            let found = contrast::faults(&self.egui, &shapes, &exempt);
            faults.extend(found.into_iter().map(|fault| format!("{fault} in the other theme")));
            self.app.shared.settings.access.light_theme ^= true;
        }
        faults
    }

    fn node(&mut self, name: &str) -> (NodeId, Node) {
        let nodes = self.read().0.nodes;
        let is_it = |(_, node): &&(_, Node)| {
            node.role() != Role::Status && node.label().is_some_and(|label| label.starts_with(name))
        };
        nodes.iter().find(is_it).unwrap_or_else(|| panic!("nothing is named {name:?}")).clone()
    }

    fn ask(&mut self, action: Action, name: &str) {
        let request =
            ActionRequest { action, target_node: self.node(name).0, target_tree: TreeId::ROOT, data: None };
        self.frame(vec![Event::AccessKitActionRequest(request)]);
        self.settled();
    }

    fn focused_name(&mut self) -> String {
        let tree = self.read().0;
        let focused = tree.nodes.iter().find(|(id, _)| *id == tree.focus);
        focused.and_then(|(_, node)| node.label()).unwrap().into()
    }

    fn announcements(&mut self) -> Vec<String> {
        let live = self.read().0.nodes.into_iter().filter(|(_, node)| node.live().is_some());
        live.map(|(_, node)| node.label().unwrap().into()).collect()
    }

    fn strike(&mut self, key: Key) {
        self.frame(crate::app::input::tap(key).into());
        self.frame(Vec::new());
    }

    fn tab_to(&mut self, name: &str) {
        let is_reached = (0..120).any(|_| {
            self.frame(crate::app::input::tap(Key::Tab).into());
            self.focused_name().starts_with(name)
        });
        assert!(is_reached, "Tab does not reach {name:?} in {}", self.app.screen());
    }

    fn open_timeline(&self) -> &demos::Timeline {
        self.app.stack.top().demo().unwrap().timeline()
    }
}

fn place_of(node: &Node) -> Option<Rect> {
    let bounds = node.bounds()?;
    Some(Rect::from_x_y_ranges(bounds.x0 as f32..=bounds.x1 as f32, bounds.y0 as f32..=bounds.y1 as f32))
}

/// Walks the tree from its root, and then looks in it for each widget that takes a click or the keyboard.
fn nameless(context: &egui::Context, tree: &TreeUpdate) -> Vec<String> {
    let mut unvisited = HashMap::<_, _>::from_iter(tree.nodes.iter().map(|(id, node)| (*id, node)));
    let (mut reached, mut next) = (HashMap::new(), vec![egui::accesskit_root_id().accesskit_id()]);
    while let Some(id) = next.pop() {
        let node = unvisited.remove(&id).expect("each child is a node with one parent");
        next.extend(node.children());
        reached.insert(id, node);
    }
    assert!(unvisited.is_empty() && reached.contains_key(&tree.focus), "{unvisited:?} hang from nothing");
    let widgets = context.viewport(|viewport| {
        Vec::from_iter(viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets).copied())
    });
    let is_fault = |widget: &&egui::WidgetRect| {
        let node = reached.get(&widget.id.accesskit_id());
        let role = node.map_or(Role::Unknown, |node| node.role());
        let is_control =
            widget.sense.senses_click() || widget.sense.is_focusable() || egui::accessibility::is_input(role);
        let is_furniture = widget.id == widget.layer_id.id.with("move") || role == Role::ScrollBar;
        let has_name =
            node.and_then(|node| node.label()).is_some_and(|it| it.contains(char::is_alphanumeric));
        widget.visible && is_control && !is_furniture && (!has_name || role == Role::Unknown)
    };
    let fault = |widget: &egui::WidgetRect| {
        format!("the control at {:?} has no name: {:?}", widget.rect, reached.get(&widget.id.accesskit_id()))
    };
    widgets.iter().filter(is_fault).map(fault).collect()
}

fn open(start: Start) -> Laid {
    let mut laid = Laid::new(App::new(Options::default(), start), CHECKED[1]);
    laid.settled();
    laid
}

fn open_demo(id: &str) -> Laid {
    open(Start::Demo(SetUp::of(demos::find(id).unwrap())))
}

#[test]
fn a_screen_reader_finds_a_row_of_a_menu_by_its_words_and_focuses_and_presses_it() {
    let mut laid = open(Start::Title);
    assert!(laid.node("Settings").1.description().is_some());
    laid.ask(Action::Focus, "Credits");
    assert_eq!(laid.focused_name(), "Credits");
    laid.ask(Action::Click, "Settings");
    assert_eq!(laid.announcements(), ["Settings"]);
    laid.ask(Action::Click, "Reduced motion, off");
    assert_eq!(laid.node("Reduced motion").1.label(), Some("Reduced motion, on"));
}

#[test]
fn painted_text_is_read_in_order() {
    fn texts(nodes: &HashMap<NodeId, Node>, id: NodeId) -> Vec<&str> {
        let inner = nodes[&id].children().iter().flat_map(|&child| texts(nodes, child));
        nodes[&id].value().filter(|_| nodes[&id].role() == Role::Label).into_iter().chain(inner).collect()
    }
    let nodes = open_demo("unit-circle").read().0.nodes.into_iter().collect();
    let read = texts(&nodes, egui::accesskit_root_id().accesskit_id()).join(" | ");
    assert!(read.contains("sin θ | 0.6428 | cos θ | 0.766"), "{read}");
}

#[test]
fn a_notice_and_a_missions_stars_are_announced() {
    let mut laid = open(Start::Mission(campaign::all()[0].clone()));
    laid.app.shared.notices.add("It is saved.".into());
    laid.app.advance(0.3);
    assert!(laid.announcements().contains(&"It is saved.".into()));
    laid.app.session_mut().unwrap().hand_to_solution();
    laid.app.repeat_until(|app| app.screen() == "results", App::step);
    assert!(laid.announcements().contains(&"Stars: 3 of 3".into()));
}

#[test]
fn a_page_is_told_each_change_once_and_needs_no_tree_in_between() {
    let (mut laid, mut narrator) = (open(Start::Page(Page::Settings)), Narrator::default());
    let mut hear = |events: Vec<Event>| {
        let mut lines = Vec::new();
        for events in [events, Vec::new(), Vec::new(), Vec::new()] {
            if narrator.wants_tree() {
                laid.egui.enable_accesskit();
            }
            laid.frame(events);
            laid.egui.disable_accesskit();
            lines.extend(narrator.follow(&laid.egui, laid.tree.as_ref()));
        }
        assert!(laid.tree.is_none());
        lines
    };
    let first = hear(Vec::new());
    assert!(first.len() >= 2 && first[0] == "Settings", "{first:?}");
    assert_eq!(hear(Vec::new()), [""; 0]);
    let [next, stepped] =
        [Key::ArrowDown, Key::ArrowLeft].map(|key| hear(crate::app::input::tap(key).into()));
    let name = |lines: &[String]| lines[0].split_once(", ").unwrap().0.to_owned();
    assert!(name(&next) == name(&stepped) && next[0] != stepped[0], "{next:?} and then {stepped:?}");
}

#[test]
fn tab_reaches_every_handle_of_every_demo_and_the_arrows_move_it() {
    let mut laid = open(Start::Page(Page::Gallery));
    for demo in demos::all().filter(|demo| demo.id != nbody::DEMO.id) {
        laid.app.start(Start::Demo(SetUp::of(demo)));
        let count = super::demos::handles(&mut laid).len();
        // The handles come last, so Shift+Tab goes through them first.
        laid.egui.memory_mut(|memory| memory.stop_text_input());
        let mut reached = Vec::new();
        for _ in 0..count {
            let (key, modifiers) = (Key::Tab, Modifiers::SHIFT);
            let tab = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            laid.frame(vec![tab(true), tab(false)]);
            let name = laid.focused_name();
            assert!(name.starts_with("Drag handle: "), "{}: {name}", demo.id);
            let focus = laid.egui.memory(|memory| memory.focused());
            assert!(!reached.contains(&focus), "{}: {name}", demo.id);
            reached.push(focus);
            let moves = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight].map(|key| {
                let before = laid.open_timeline().values().clone();
                laid.strike(key);
                *laid.open_timeline().values() != before
            });
            assert!(moves.iter().filter(|&&moved| moved).count() >= 2, "{}: {name}: {moves:?}", demo.id);
            assert_eq!(laid.egui.memory(|memory| memory.focused()), focus, "{}: {name}", demo.id);
        }
    }
}

#[test]
fn the_keys_move_a_body_its_velocity_and_the_instruments() {
    let values = Values::parse(nbody::DEMO.parameters, &["preset=solar-system"]).unwrap();
    let mut laid = open(Start::Demo(SetUp::with(&nbody::DEMO, values)));
    let sun = |laid: &Laid| laid.open_timeline().now().state::<nbody::Orbits>().unwrap().system.bodies()[0];
    let before = sun(&laid);
    laid.tab_to("Drag handle: Sun");
    laid.strike(Key::ArrowRight);
    assert!(sun(&laid).position[0] > before.position[0] && sun(&laid).velocity == before.velocity);
    laid.tab_to("Drag handle: Velocity of Sun");
    laid.strike(Key::ArrowUp);
    assert!(sun(&laid).velocity[1] > before.velocity[1]);

    let mut laid = open_demo("unit-circle");
    for instrument in ["Ruler", "Protractor"] {
        laid.ask(Action::Click, instrument);
        laid.tab_to(&format!("{instrument}, handle 2"));
        let before = laid.focused_name();
        laid.strike(Key::ArrowDown);
        laid.strike(Key::ArrowRight);
        assert_ne!(laid.focused_name(), before);
    }
}

#[test]
fn a_lesson_offers_a_drag_only_where_something_can_be_dragged() {
    let (mut laid, mut seen) = (open(Start::Page(Page::Gallery)), [false; 2]);
    for lesson in crate::lessons::all() {
        for step in 0..lesson.steps.len() {
            laid.open_step(lesson, step);
            let is_offered = laid.find("Drag the rings").or(laid.find("Drag to throw")).is_some();
            let is_handle =
                |(_, node): &(_, Node)| node.label().is_some_and(|it| it.starts_with("Drag handle"));
            let (has_handle, open) = (laid.read().0.nodes.iter().any(is_handle), &lesson.steps[step]);
            // A body can be thrown where there is none yet.
            let can_throw =
                open.set_up.demo.id == nbody::DEMO.id && !open.limits.locks(demos::Limits::SYSTEM);
            assert_eq!(is_offered, has_handle || can_throw, "{} {step}", lesson.id);
            seen[usize::from(is_offered)] = true;
        }
    }
    assert_eq!(seen, [true; 2]);
}
