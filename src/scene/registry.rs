//! The component types that a scene has met, so that it can copy and describe entities without knowing the game.

use std::any::{TypeId, type_name};
use std::fmt::Debug;

use hecs::{EntityBuilder, EntityRef};

/// Any plain struct that derives `Clone`, for snapshots, and `Debug`, for the F3 panel.
pub(crate) trait Component: hecs::Component + Clone + Debug {}

impl<T: hecs::Component + Clone + Debug> Component for T {}

/// A tuple of up to five components.
pub(crate) trait Bundle: hecs::DynamicBundle {
    fn register(registry: &mut Registry);
}

macro_rules! bundle {
    ($($component:ident),*) => {
        impl<$($component: Component),*> Bundle for ($($component,)*) {
            fn register(_registry: &mut Registry) {
                $(_registry.register::<$component>();)*
            }
        }
    };
}

bundle!();
bundle!(A);
bundle!(A, B);
bundle!(A, B, C);
bundle!(A, B, C, D);
bundle!(A, B, C, D, E);

#[derive(Clone, Copy)]
struct ComponentType {
    id: TypeId,
    name: &'static str,
    copy: fn(EntityRef, &mut EntityBuilder),
    describe: fn(EntityRef) -> Option<String>,
}

#[derive(Clone, Default)]
pub(crate) struct Registry(Vec<ComponentType>);

impl Registry {
    pub(super) fn register<T: Component>(&mut self) {
        if self.0.iter().all(|known| known.id != TypeId::of::<T>()) {
            self.0.push(ComponentType {
                id: TypeId::of::<T>(),
                name: type_name::<T>().rsplit("::").next().unwrap_or_default(),
                copy: |entity, copy| {
                    if let Some(component) = entity.get::<&T>() {
                        copy.add(T::clone(&component));
                    }
                },
                describe: |entity| entity.get::<&T>().map(|component| format!("{:.2?}", *component)),
            });
        }
    }

    /// Every entity keeps its id, and so do those spawned afterwards, so that ids held elsewhere stay right.
    pub(super) fn copy(&self, original: &hecs::World) -> hecs::World {
        let mut entities = Vec::from_iter(original);
        // Out of order, hecs would search its free ids for each one.
        entities.sort_unstable_by_key(|entity| entity.entity().id());
        let (mut copy, mut builder) = (hecs::World::new(), EntityBuilder::new());
        for entity in entities {
            for component in &self.0 {
                (component.copy)(entity, &mut builder);
            }
            copy.spawn_at(entity.entity(), builder.build());
        }
        copy.set_freelist(&Vec::from_iter(original.freelist()));
        copy
    }

    /// The name of each of an entity's components, and its `Debug` text.
    pub(super) fn describe(&self, entity: EntityRef) -> Vec<(&'static str, String)> {
        self.0.iter().filter_map(|component| Some((component.name, (component.describe)(entity)?))).collect()
    }
}
