//! Completes egui's accessibility tree from what was painted.

use std::collections::HashMap;

use egui::accesskit::{self, Action, Live, Node, NodeId, TreeUpdate};
use egui::{Context, Id, Rect, Role, WidgetRect};

use super::news::News;
use super::painted::{self, Painted};

/// Call it after a frame whose interface ended in [`super::note_painted`].
pub(crate) fn complete(context: &Context, update: &mut TreeUpdate) {
    let widgets = context.viewport(|viewport| {
        let all = viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets);
        Vec::from_iter(all.filter(|widget| widget.visible && widget.rect.is_finite()).copied())
    });
    let mut tree = Tree {
        nodes: update.nodes.drain(..).collect(),
        places: widgets.iter().map(|widget| (widget.id.accesskit_id(), widget.rect)).collect(),
        widgets: &widgets,
    };
    tree.add_controls();
    tree.add_texts(painted::take(context));
    tree.add_news(&News::of(context));
    update.nodes.extend(tree.nodes);
}

struct Tree<'a> {
    nodes: HashMap<NodeId, Node>,
    places: HashMap<NodeId, Rect>,
    widgets: &'a [WidgetRect],
}

fn root() -> NodeId {
    egui::accesskit_root_id().accesskit_id()
}

fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.left().into(), rect.top().into(), rect.right().into(), rect.bottom().into())
}

/// Whether the text within such a node is its own, and not that of things that it holds.
fn owns_text(node: &Node) -> bool {
    node.role() == Role::Label || egui::accessibility::is_input(node.role())
}

impl Tree<'_> {
    /// egui gives a painted control no role, and no node at all unless Tab reaches it.
    fn add_controls(&mut self) {
        let is_panel = |widget: &WidgetRect| widget.id == widget.layer_id.id.with("move");
        for widget in self.widgets {
            let id = widget.id.accesskit_id();
            // A floating panel takes clicks only to keep them from the scene.
            let is_pressed = widget.sense.senses_click() && !is_panel(widget);
            if is_pressed && !self.nodes.contains_key(&id) {
                self.insert(widget.parent_id.accesskit_id(), id, Node::default(), widget.rect);
            }
            let is_control = is_pressed || widget.sense.senses_drag();
            let Some(node) = self.nodes.get_mut(&id).filter(|_| is_control) else { continue };
            node.set_bounds(bounds(widget.rect));
            if !widget.enabled {
                node.set_disabled();
            }
            if is_pressed {
                node.add_action(Action::Click);
                if node.role() == Role::Unknown {
                    node.set_role(Role::Button);
                }
            }
        }
    }

    fn add_texts(&mut self, texts: Vec<Painted>) {
        let mut within = HashMap::<NodeId, Vec<String>>::new();
        for (index, painted) in texts.into_iter().enumerate() {
            if let Some(owner) = self.smallest_round(&painted, owns_text) {
                within.entry(owner.id.accesskit_id()).or_default().push(painted.text);
                continue;
            }
            let parent = self.smallest_round(&painted, |_| true).map_or_else(root, |panel| {
                self.label_before(&painted, panel).map_or(panel.id, |label| label.parent_id).accesskit_id()
            });
            let mut node = Node::new(Role::Label);
            node.set_value(painted.text);
            self.insert(parent, Id::unique(("painted", index)).accesskit_id(), node, painted.rect);
        }
        for (id, texts) in within {
            let node = self.nodes.entry(id).or_default();
            if matches!(node.role(), Role::Button | Role::Tab) && node.label().is_none() {
                node.set_label(texts.join(", "));
            }
        }
    }

    /// The smallest widget that a text lies in, of those whose nodes are `wanted`.
    fn smallest_round(&self, painted: &Painted, wanted: fn(&Node) -> bool) -> Option<&WidgetRect> {
        let middle = painted.rect.center();
        let holds = |widget: &&WidgetRect| {
            widget.layer_id == painted.layer
                && widget.rect.contains(middle)
                // What has scrolled out of a list does not belong to the button that stands over the list.
                && widget.interact_rect.contains(middle) == painted.clip.contains(middle)
                && self.nodes.get(&widget.id.accesskit_id()).is_some_and(wanted)
        };
        // Of two in the same place, the later is the inner.
        self.widgets.iter().rev().filter(holds).min_by(|a, b| a.rect.area().total_cmp(&b.rect.area()))
    }

    /// The label in `panel` that a text follows on its line, as a readout's number follows its name.
    fn label_before(&self, painted: &Painted, panel: &WidgetRect) -> Option<&WidgetRect> {
        self.widgets.iter().rfind(|widget| {
            widget.layer_id == painted.layer
                && widget.rect.y_range().contains(painted.rect.center().y)
                && (panel.rect.left()..painted.rect.left()).contains(&widget.rect.center().x)
                && self.nodes.get(&widget.id.accesskit_id()).is_some_and(|node| node.role() == Role::Label)
        })
    }

    /// Puts a node after the last child of `parent` that is read before it.
    fn insert(&mut self, parent: NodeId, id: NodeId, mut node: Node, place: Rect) {
        let parent = if self.nodes.contains_key(&parent) { parent } else { root() };
        let comes_before = |child: &NodeId| {
            self.places.get(child).is_some_and(|other| {
                let middle = place.center();
                other.bottom() < middle.y || (other.top() < middle.y && other.center().x < middle.x)
            })
        };
        let mut children = self.nodes[&parent].children().to_vec();
        children.insert(children.iter().rposition(comes_before).map_or(0, |last| last + 1), id);
        self.nodes.entry(parent).or_default().set_children(children);
        node.set_bounds(bounds(place));
        self.nodes.insert(id, node);
        self.places.insert(id, place);
    }

    /// A screen reader says each live node as it joins the tree.
    fn add_news(&mut self, news: &News) {
        for item in news.items() {
            let mut node = Node::new(Role::Status);
            node.set_label(item.text.as_str());
            node.set_live(Live::Polite);
            self.nodes.insert(item.id.accesskit_id(), node);
            self.nodes.entry(root()).or_default().push_child(item.id.accesskit_id());
        }
        let window = self.nodes.entry(root()).or_default();
        // Not translated: the game's name.
        window.set_label("Space Elevator");
        window.set_language(crate::words::spoken_code());
    }
}
