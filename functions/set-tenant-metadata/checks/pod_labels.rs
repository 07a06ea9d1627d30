//! A pod's labels before and after a render, which is what the checks of selectors compare.

use crate::functions::set_tenant_metadata::metadata::Field;
use crate::functions::set_tenant_metadata::record::{Keys, label};
use crate::functions::set_tenant_metadata::wanted::Place;
use crate::{Cursor, Labels, Problem};

pub struct PodLabels {
    /// As they would be had no tenant touched them.
    pub users: Labels,
    /// As they came in, if an earlier render wrote any. A selector may have come to need those.
    pub last_render: Option<Labels>,
    pub rendered: Labels,
}

impl PodLabels {
    /// `None` if no render has a part in them.
    pub fn of(place: &Place, earlier: &Keys) -> Option<Self> {
        let wanted = &place.wanted.block[Field::Labels];
        if !place.is_pod || wanted.is_empty() && earlier.labels.is_empty() {
            return None;
        }
        let users = earlier.users_values(Field::Labels, &place.holder);
        let mut rendered = users.clone();
        rendered.extend(wanted.iter().map(|(key, wanted)| (key.to_string(), wanted.value.to_string())));
        if !earlier.labels.is_empty() {
            let last_render = Some(Keys::default().users_values(Field::Labels, &place.holder));
            return Some(Self { users, last_render, rendered });
        }
        if rendered == users { None } else { Some(Self { users, last_render: None, rendered }) }
    }
}

/// A selector that is a plain map, as a Service has.
pub fn plain_selector(field: &Cursor) -> Result<Labels, Problem> {
    Ok(field.map()?.entries().filter_map(|(key, value)| label(key, value.to_json())).collect())
}
