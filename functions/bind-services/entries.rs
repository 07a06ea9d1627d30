//! The volume, mount and env entries that a projection adds.

use crate::Value;
use serde_json::json;

use super::binding::Variable;
use super::names::{DEFAULT_ROOT, Override, ROOT, VOLUME};
use super::plan::Request;

/// A list entry, and the name that decides its place.
pub type Named = (String, Value<'static>);

fn named<const N: usize>(name: String, fields: [(&str, Value<'static>); N]) -> Named {
    let value = Value::map([("name", name.as_str().into())].into_iter().chain(fields));
    (name, value)
}

fn single(key: &str, value: impl Into<Value<'static>>) -> Value<'static> {
    Value::map([(key, value.into())])
}

pub fn root() -> Value<'static> {
    named(ROOT.to_owned(), [("value", DEFAULT_ROOT.into())]).1
}

impl Request<'_> {
    pub fn volume(&self) -> Named {
        let overrides = self.binding.overrides.iter().map(|&(entry, _)| {
            let file = Value::map([("path", entry.key.into()), ("fieldRef", self.field_ref(entry))]);
            single("downwardAPI", single("items", Value::list([file])))
        });
        let sources = Value::list([single("secret", single("name", self.secret))].into_iter().chain(overrides));
        named(
            self.volume_name(),
            [("projected", Value::map([("defaultMode", json!(0o644).into()), ("sources", sources)]))],
        )
    }

    pub fn mount(&self, path: &str) -> Named {
        named(self.volume_name(), [("mountPath", path.into()), ("readOnly", json!(true).into())])
    }

    pub fn variable(&self, &Variable { name, key }: &Variable) -> Named {
        let source = match self.binding.overrides.iter().find(|(entry, _)| entry.key == key) {
            Some(&(entry, _)) => single("fieldRef", self.field_ref(entry)),
            None => single("secretKeyRef", Value::map([("name", self.secret.into()), ("key", key.into())])),
        };
        named(name.to_owned(), [("valueFrom", source)])
    }

    fn volume_name(&self) -> String {
        [VOLUME, &self.binding.id].concat()
    }

    fn field_ref(&self, entry: Override) -> Value<'static> {
        single("fieldPath", entry.field_path(&self.binding.id))
    }
}
