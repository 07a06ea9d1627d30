//! Mount paths and env names that a container would have twice.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::functions::bind_services::mapping::MappedContainer;
use crate::functions::bind_services::{MOST_LISTED, codes};
use crate::wording::listed_up_to;
use crate::{Cursor, Problem};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Contested {
    MountPath,
    EnvName,
}

/// One workload's clashes. The same one in several containers counts once.
#[derive(Default)]
pub struct Clashes<'c>(BTreeMap<(Contested, String), Clash<'c>>);

struct Clash<'c> {
    list: Cursor<'c>,
    container: String,
    bindings: BTreeSet<&'c str>,
    is_taken: bool,
}

/// Who wants one path or name in a container.
#[derive(Default)]
struct Demand<'c> {
    bindings: Vec<&'c str>,
    is_taken: bool,
}

impl<'c> Clashes<'c> {
    /// Compares what a container has `taken` with what is `wanted`, each with its binding's name.
    pub fn check<'w>(
        &mut self,
        contested: Contested,
        container: &MappedContainer<'c>,
        taken: impl Iterator<Item: AsRef<str>>,
        wanted: impl Iterator<Item = (&'w str, &'c str)>,
    ) {
        let mut demands: FxHashMap<&str, Demand> = FxHashMap::default();
        for (text, binding) in wanted {
            demands.entry(text).or_default().bindings.push(binding);
        }
        for text in taken {
            if let Some(demand) = demands.get_mut(text.as_ref()) {
                demand.is_taken = true;
            }
        }
        for (text, Demand { bindings, is_taken }) in demands {
            if is_taken || bindings.len() > 1 {
                let list = if contested == Contested::MountPath { &container.mounts } else { &container.env };
                let new = || Clash {
                    list: list.clone(),
                    container: container.key.clone(),
                    bindings: BTreeSet::new(),
                    is_taken,
                };
                self.0.entry((contested, text.to_owned())).or_insert_with(new).bindings.extend(bindings);
            }
        }
    }

    pub fn problems(self) -> impl Iterator<Item = Problem> {
        self.0.into_iter().map(|((contested, text), Clash { list, container, bindings, is_taken })| {
            let (code, what, field) = match contested {
                Contested::MountPath => (codes::MOUNT_CLASH, "mount path", "`spec.name`"),
                Contested::EnvName => (codes::ENV_CLASH, "env name", "the name in `spec.env`"),
            };
            let (reason, other_fix) =
                if is_taken { ("is taken", ", or remove the other entry") } else { ("would repeat", "") };
            let message = format!(
                "the {what} {text:?}, wanted by ServiceBinding {}, {reason} in the container {container:?}; \
                 change {field}{other_fix}",
                listed_up_to(MOST_LISTED, bindings.iter().map(|name| format!("{name:?}")), ", ")
            );
            list.error(code, message)
        })
    }
}
