//! What the keys of `hard` measure, and how much of each a pod or a claim uses.

use crate::kubernetes::{Quantity, Requirements, ResourceQuantities, Side};

use super::super::consumer::is_standard;
use super::{Quota, Usage};

#[derive(Clone, Copy)]
pub enum Measure<'a> {
    Pods,
    Compute {
        side: Side,
        resource: &'a str,
    },
    /// With no class, those of every class.
    Claims {
        class: Option<&'a str>,
    },
    Storage {
        class: Option<&'a str>,
    },
}

impl<'a> Measure<'a> {
    /// `None` for a key that neither pods nor claims use.
    pub fn of(key: &'a str) -> Option<Self> {
        let (class, key) = match key.split_once(".storageclass.storage.k8s.io/") {
            Some((class, key)) => (Some(class), key),
            None => (None, key),
        };
        Some(match (key, key.split_once('.')) {
            ("persistentvolumeclaims", _) => Self::Claims { class },
            ("requests.storage", _) => Self::Storage { class },
            _ if class.is_some() => return None,
            ("count/persistentvolumeclaims", _) => Self::Claims { class },
            ("pods" | "count/pods", _) => Self::Pods,
            (_, Some(("requests", resource))) => Self::Compute { side: Side::Request, resource },
            (_, Some(("limits", resource))) if is_standard(resource) => Self::Compute { side: Side::Limit, resource },
            _ if is_standard(key) || key.starts_with("hugepages-") => {
                Self::Compute { side: Side::Request, resource: key }
            }
            _ => return None,
        })
    }
}

impl Quota<'_> {
    pub(super) fn unused(&self) -> Usage {
        vec![Quantity::ZERO; self.caps.len()]
    }

    pub(super) fn usage_of_pod(&self, total: &Requirements, overhead: &ResourceQuantities) -> Usage {
        let used = |measure| match measure {
            Measure::Pods => Quantity::whole(1),
            Measure::Compute { side, resource } => {
                let own = amount_of(total.side(side), resource);
                // A pod with no limit still has none with the overhead.
                if side == Side::Limit && own == Quantity::ZERO { own } else { own + amount_of(overhead, resource) }
            }
            Measure::Claims { .. } | Measure::Storage { .. } => Quantity::ZERO,
        };
        self.caps.iter().map(|cap| used(cap.measure)).collect()
    }

    pub(super) fn usage_of_claim(&self, requests: &ResourceQuantities, own_class: Option<&str>) -> Usage {
        let is_counted = |class: Option<&str>| class.is_none() || class == own_class;
        let used = |measure| match measure {
            Measure::Claims { class } if is_counted(class) => Quantity::whole(1),
            Measure::Storage { class } if is_counted(class) => amount_of(requests, "storage"),
            _ => Quantity::ZERO,
        };
        self.caps.iter().map(|cap| used(cap.measure)).collect()
    }
}

fn amount_of(quantities: &ResourceQuantities, resource: &str) -> Quantity {
    quantities.get(resource).map_or(Quantity::ZERO, |quantity| quantity.amount)
}
