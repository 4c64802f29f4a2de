//! Objects, their parents and children, and their components.

use hecs::Entity;

use super::Transform;
use super::registry::{Bundle, Component, Registry};
use super::transform::Placement;
use crate::math::{Quat, Vec3};
use crate::physics::{GravityAttractor, Rigidbody3D, RigidbodyWorld};

/// The smallest thing in a scene: an entity with a name, a local transform and any number of children.
///
/// Using one that has been despawned is a bug and panics; [`Scene::contains`] tells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct EmptyObject(pub(super) Entity);

impl std::fmt::Debug for EmptyObject {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "#{}", self.0.id())
    }
}

/// The component that every object has.
#[derive(Clone, Debug)]
struct Node {
    name: String,
    parent: Option<EmptyObject>,
    children: Vec<EmptyObject>,
    placement: Placement,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
// Not translated: only a mistake in the code causes it.
#[error("an object cannot become a child of itself or of its own descendant")]
pub(crate) struct Cycle;

// Not translated: the message of a panic.
const ALIVE: &str = "the object has not been despawned";

pub(crate) struct Scene {
    pub(super) entities: hecs::World,
    pub(super) physics: RigidbodyWorld,
    /// The attractors and their centres at the last step.
    pub(super) field: Vec<(Vec3, GravityAttractor)>,
    /// In order of creation, which hecs does not keep.
    roots: Vec<EmptyObject>,
    registry: Registry,
    tick: u64,
}

/// A clone continues bit for bit as the original does, and every [`EmptyObject`] names the same thing in both.
impl Clone for Scene {
    fn clone(&self) -> Self {
        Self {
            entities: self.registry.copy(&self.entities),
            physics: self.physics.clone(),
            field: self.field.clone(),
            roots: self.roots.clone(),
            registry: self.registry.clone(),
            tick: self.tick,
        }
    }
}

impl Scene {
    pub(crate) fn new(physics: RigidbodyWorld) -> Self {
        let mut registry = Registry::default();
        registry.register::<Node>();
        Self {
            entities: hecs::World::new(),
            physics,
            field: Vec::new(),
            roots: Vec::new(),
            registry,
            tick: 0,
        }
    }

    /// Moves made from here on are drawn as motion from where things are now.
    pub(crate) fn begin_tick(&mut self) {
        self.tick += 1;
    }

    pub(crate) fn spawn<B: Bundle>(
        &mut self,
        name: impl Into<String>,
        parent: Option<EmptyObject>,
        local: Transform,
        components: B,
    ) -> EmptyObject {
        B::register(&mut self.registry);
        let mut builder = hecs::EntityBuilder::new();
        builder.add(Node {
            name: name.into(),
            parent,
            children: Vec::new(),
            placement: Placement::new(local),
        });
        builder.add_bundle(components);
        let object = EmptyObject(self.entities.spawn(builder.build()));
        self.children_mut(parent).push(object);
        object
    }

    /// Removes the object, its descendants and all their bodies.
    pub(crate) fn despawn(&mut self, object: EmptyObject) {
        self.detach(object);
        let mut subtree = vec![object];
        while let Some(object) = subtree.pop() {
            subtree.append(self.children_mut(Some(object)));
            self.remove::<Rigidbody3D>(object);
            self.entities.despawn(object.0).expect(ALIVE);
        }
    }

    /// Moves the object under `parent`, or to the top, keeping its place in the world.
    pub(crate) fn reparent(&mut self, object: EmptyObject, parent: Option<EmptyObject>) -> Result<(), Cycle> {
        if std::iter::successors(parent, |&ancestor| self.parent(ancestor)).any(|ancestor| ancestor == object)
        {
            return Err(Cycle);
        }
        let world = self.world(object);
        self.detach(object);
        self.children_mut(parent).push(object);
        let placement = Placement::new(self.local_under(parent, world));
        let node = self.node_mut(object);
        (node.parent, node.placement) = (parent, placement);
        Ok(())
    }

    pub(crate) fn contains(&self, object: EmptyObject) -> bool {
        self.entities.contains(object.0)
    }

    pub(crate) fn object_count(&self) -> usize {
        self.entities.len() as usize
    }

    pub(crate) fn name(&self, object: EmptyObject) -> String {
        self.node(object).name.clone()
    }

    pub(crate) fn rename(&mut self, object: EmptyObject, name: String) {
        self.node_mut(object).name = name;
    }

    pub(crate) fn parent(&self, object: EmptyObject) -> Option<EmptyObject> {
        self.node(object).parent
    }

    /// Adds a component, or replaces the one of its type. Bodies come from [`Self::add_body`].
    pub(crate) fn add<T: Component>(&mut self, object: EmptyObject, component: T) {
        self.registry.register::<T>();
        self.entities.insert_one(object.0, component).expect(ALIVE);
    }

    /// Removes a component if the object has it. A [`Rigidbody3D`] leaves the physics world too.
    pub(crate) fn remove<T: Component>(&mut self, object: EmptyObject) {
        if let Ok(component) = self.entities.remove_one::<T>(object.0)
            && let Some(&body) = (&component as &dyn std::any::Any).downcast_ref::<Rigidbody3D>()
        {
            self.physics.remove(body);
        }
    }

    /// A copy of one of the object's components.
    pub(crate) fn get<T: Component>(&self, object: EmptyObject) -> Option<T> {
        self.entities.get::<&T>(object.0).ok().map(|component| T::clone(&component))
    }

    pub(crate) fn get_mut<T: Component>(&mut self, object: EmptyObject) -> Option<&mut T> {
        self.entities.query_one_mut::<&mut T>(object.0).ok()
    }

    /// Every object whose `T` is `wanted`, with a copy of that, so that the caller is free to change the scene.
    /// They come in no promised order.
    pub(crate) fn find<T: Component>(&self, wanted: impl Fn(&T) -> bool) -> Vec<(EmptyObject, T)> {
        let mut query = self.entities.query::<(Entity, &T)>();
        let found = query.iter().filter(|(_, component)| wanted(component));
        found.map(|(entity, component)| (EmptyObject(entity), component.clone())).collect()
    }

    /// Every object that has a `T`, with a copy of that, in no promised order.
    pub(crate) fn all<T: Component>(&self) -> Vec<(EmptyObject, T)> {
        self.find(|_| true)
    }

    pub(crate) fn count<T: Component>(&self) -> usize {
        self.entities.query::<&T>().iter().len()
    }

    /// The name and the `Debug` text of each component that the object has been given.
    pub(crate) fn describe(&self, object: EmptyObject) -> Vec<(&'static str, String)> {
        let mut components = self.registry.describe(self.entities.entity(object.0).expect(ALIVE));
        // The first is its `Node`.
        components.split_off(1)
    }

    pub(crate) fn local(&self, object: EmptyObject) -> Transform {
        self.node(object).placement.now
    }

    pub(crate) fn set_local(&mut self, object: EmptyObject, local: Transform) {
        let tick = self.tick;
        self.node_mut(object).placement.move_to(local, tick..tick + 1);
    }

    pub(crate) fn edit_local(&mut self, object: EmptyObject, edit: impl FnOnce(&mut Transform)) {
        let tick = self.tick;
        let placement = &mut self.node_mut(object).placement;
        let mut local = placement.now;
        edit(&mut local);
        placement.move_to(local, tick..tick + 1);
    }

    /// The parent's world transform × the local one.
    pub(crate) fn world(&self, object: EmptyObject) -> Transform {
        let (parent, local) = {
            let node = self.node(object);
            (node.parent, node.placement.now)
        };
        parent.map_or(local, |parent| self.world(parent).then(&local))
    }

    pub(crate) fn set_world(&mut self, object: EmptyObject, world: Transform) {
        self.set_local(object, self.local_under(self.parent(object), world));
    }

    /// Puts the object at `pose`, and has it drawn on its way there over `ticks`, from this one on.
    pub(super) fn glide_to(&mut self, object: EmptyObject, (position, rotation): (Vec3, Quat), ticks: u64) {
        let (tick, node) = (self.tick, self.node_mut(object));
        // Most bodies have no parent, and this spares them two look-ups.
        let local = match node.parent {
            None => {
                return node
                    .placement
                    .move_to(Transform { position, rotation, ..node.placement.now }, tick..tick + ticks);
            }
            parent => self.local_under(parent, Transform { position, rotation, ..self.world(object) }),
        };
        self.node_mut(object).placement.move_to(local, tick..tick + ticks);
    }

    /// The world transform a share `blend` of the way through the last tick, for drawing.
    pub(crate) fn world_during(&self, object: EmptyObject, blend: f32) -> Transform {
        self.node_during(&self.node(object), blend)
    }

    /// Every object that has a `T`, with its [`Self::world_during`], in no promised order.
    pub(crate) fn each<T: Component>(&self, blend: f32, mut visit: impl FnMut(EmptyObject, &T, Transform)) {
        for (entity, component, node) in &mut self.entities.query::<(Entity, &T, &Node)>() {
            visit(EmptyObject(entity), component, self.node_during(node, blend));
        }
    }

    /// Every object with its depth, parents before their children.
    pub(crate) fn outline(&self) -> Vec<(usize, EmptyObject)> {
        let mut rows = Vec::new();
        let mut pending: Vec<_> = self.roots.iter().rev().map(|&root| (0, root)).collect();
        while let Some((depth, object)) = pending.pop() {
            rows.push((depth, object));
            pending.extend(self.node(object).children.iter().rev().map(|&child| (depth + 1, child)));
        }
        rows
    }

    fn local_under(&self, parent: Option<EmptyObject>, world: Transform) -> Transform {
        parent.map_or(world, |parent| self.world(parent).local_of(&world))
    }

    fn detach(&mut self, object: EmptyObject) {
        let siblings = self.children_mut(self.parent(object));
        // Young objects are the ones that come and go, so the search starts from the end.
        let index = siblings.iter().rposition(|&sibling| sibling == object).expect(ALIVE);
        siblings.remove(index);
    }

    fn children_mut(&mut self, parent: Option<EmptyObject>) -> &mut Vec<EmptyObject> {
        match parent {
            Some(parent) => &mut self.node_mut(parent).children,
            None => &mut self.roots,
        }
    }

    fn node(&self, object: EmptyObject) -> hecs::Ref<'_, Node> {
        self.entities.get::<&Node>(object.0).expect(ALIVE)
    }

    fn node_mut(&mut self, object: EmptyObject) -> &mut Node {
        self.get_mut(object).expect(ALIVE)
    }

    fn node_during(&self, node: &Node, blend: f32) -> Transform {
        let local = node.placement.during(self.tick, blend);
        node.parent.map_or(local, |parent| self.world_during(parent, blend).then(&local))
    }
}
