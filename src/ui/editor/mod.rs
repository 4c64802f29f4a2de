//! The mission editor's panel and the handles on its scene. They change a copy of the mission in place, and the
//! screen decides what becomes of that.

mod canvas;
mod fields;
mod goal;
mod share;
mod shelf;
mod site;
mod supply;

use egui::Ui;

pub(crate) use self::share::Standing;
pub(crate) use self::shelf::Shelved;
use super::mission::words;
use super::space;
use super::workbench::{Sheet, TitleBar, Tool};
use crate::game::mission::{Cut, Grip, Mission, Part};
use crate::render::Camera;
use crate::words::{msg, tr, tr_as};

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Site,
    Pieces,
    Goal,
    Share,
    Open,
}

const STAR_NAMES: [&str; 2] = [msg("Second star"), msg("Third star")];

fn tabs() -> [(Tab, &'static str); 5] {
    [
        (Tab::Site, tr_as("building site", "Site")),
        (Tab::Pieces, tr("Pieces")),
        (Tab::Goal, tr("Goal")),
        (Tab::Share, tr_as("verb", "Share")),
        (Tab::Open, tr("Open")),
    ]
}

/// What the panel asks of its screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum EditorAction {
    Back,
    Undo,
    Redo,
    Play,
    /// Starts the solver, or stops it.
    Solve,
    ShowSolution,
    StopSolution,
    Measure,
    CopyLink,
    CopyCode,
    SaveFile,
    PickFile,
    New,
    /// Each is a place on the shelf of the user's missions.
    Open(usize),
    Delete(usize),
    /// Copies the mission at this index in the campaign.
    CopyBuiltIn(usize),
}

/// What the panel shows besides the mission.
pub(crate) struct Surroundings<'a> {
    pub can_undo: bool,
    pub can_redo: bool,
    pub standing: Standing,
    pub shelf: &'a [Shelved],
    pub camera: Camera,
}

pub(crate) struct EditorPanel {
    sheet: Sheet<Tab>,
    chosen: Option<Part>,
    /// The handle that is being dragged, and how far it lies from the finger.
    held: Option<(Part, Grip, egui::Vec2)>,
    /// A place in the supply.
    piece: usize,
    /// The mission on the shelf that a second press would delete.
    deleting: Option<usize>,
}

impl Default for EditorPanel {
    fn default() -> Self {
        let mut sheet = Sheet::new(Tab::Site);
        sheet.always_has_tabs = true;
        Self { sheet, chosen: Some(Part::Pad(0)), held: None, piece: 0, deleting: None }
    }
}

impl EditorPanel {
    pub(crate) fn open_sharing(&mut self) {
        self.sheet.open = Tab::Share;
    }

    /// Shows the supply, with the mission's model chosen.
    pub(crate) fn open_supply(&mut self, mission: &Mission) {
        self.sheet.open = Tab::Pieces;
        self.piece = mission.pieces.iter().position(|piece| piece.cut == Cut::Model).unwrap_or(0);
    }

    pub(crate) fn is_dragging(&self) -> bool {
        self.held.is_some()
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        mission: &mut Mission,
        around: &Surroundings,
    ) -> Option<EditorAction> {
        let solve =
            if around.standing.search.is_some() { tr("Stop the solver") } else { tr("Ask the solver") };
        let tool = |label, glyph, key, action| Tool { glyph, key, ..Tool::new(label, action) };
        let tools = [
            Tool {
                is_enabled: around.can_undo,
                ..tool(tr("Undo"), Some("↺"), Some("Ctrl+Z"), EditorAction::Undo)
            },
            Tool {
                is_enabled: around.can_redo,
                ..tool(tr("Redo"), Some("↻"), Some("Ctrl+Y"), EditorAction::Redo)
            },
            Tool::new(solve, EditorAction::Solve),
            Tool::new(tr("Copy link"), EditorAction::CopyLink),
            Tool { is_on: true, ..tool(tr_as("a game", "Play"), Some("▶"), None, EditorAction::Play) },
        ];
        let title = words::title(mission).to_owned();
        let title_bar =
            TitleBar { back: Tool::back(tr("← Menu"), EditorAction::Back), title: &title, tools: &tools };
        let (Self { sheet, chosen, piece, deleting, .. }, mut asked) = (&mut *self, None);
        let from_title = sheet.show(ui, &title_bar, &tabs(), |ui, tab| match tab {
            Tab::Site => site::show(ui, mission, chosen),
            Tab::Pieces => asked = supply::show(ui, mission, piece),
            Tab::Goal => goal::show(ui, mission, chosen),
            Tab::Share => asked = share::show(ui, mission, &around.standing),
            Tab::Open => asked = shelf::show(ui, around.shelf, &mission.id, deleting),
        });
        let scene = ui.available_rect_before_wrap();
        space::claim_around(ui, scene);
        // The margin is room to drag things into.
        space::cover_around(ui, scene.scale_from_center(0.8));
        from_title.or(asked).or(self.canvas(ui, mission, around)).or_else(|| shortcut(ui))
    }

    /// Also opens the tab that has the part's numbers.
    fn choose(&mut self, part: Part) {
        self.chosen = Some(part);
        self.sheet.open = match part {
            Part::Pad(_) | Part::Girder(_) | Part::Reach(_) => Tab::Site,
            Part::Beacon(_) | Part::Meteor(_) | Part::Habitat | Part::Goal | Part::Feat(_) => Tab::Goal,
        };
    }
}

/// A text field has an undo of its own.
fn shortcut(ui: &Ui) -> Option<EditorAction> {
    use egui::{Key, Modifiers};
    let keys = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, EditorAction::Redo),
        (Modifiers::COMMAND, Key::Y, EditorAction::Redo),
        (Modifiers::COMMAND, Key::Z, EditorAction::Undo),
    ];
    let is_pressed = |&(modifiers, key, _): &_| {
        !ui.text_edit_focused() && ui.input_mut(|input| input.consume_key(modifiers, key))
    };
    keys.into_iter().find(is_pressed).map(|(_, _, action)| action)
}

fn name_of(part: Part) -> String {
    match part {
        Part::Pad(index) => tr!("Pad {number}", number = index + 1),
        Part::Girder(index) => tr!("Girder {number}", number = index + 1),
        Part::Beacon(index) => tr!("Beacon {number}", number = index + 1),
        Part::Meteor(index) => tr!("Meteor {number}", number = index + 1),
        Part::Habitat => tr("Habitat").into(),
        Part::Goal => tr("Goal").into(),
        Part::Feat(star) => tr(STAR_NAMES[star]).into(),
        Part::Reach(_) => tr("Satellite's reach").into(),
    }
}
