//! A function together with its options.

use serde::de::DeserializeOwned;

use super::Function;
use super::config::{Config, SharedOptions};
use super::outcome::Outcome;
use crate::codes::{INVALID_CONFIG, INVALID_OPTION};
use crate::resource::{Origin, Package, Problem};
use crate::yaml::{Mismatch, Mode, Path, Shape, StepKind, Value, View, deserialize};

/// Each fault costs one more reading of the options.
const MOST_FAULTS: usize = 100;

/// A [`Function`] as a value, so that one list can hold several.
#[derive(Clone, Copy)]
pub(crate) struct Definition {
    pub name: &'static str,
    pub config_kinds: &'static [(&'static str, &'static str)],
    check_options: fn(Value, &mut Vec<Fault>),
    run: fn(View, &Package, &Outcome),
}

impl Definition {
    pub const fn of<F: Function>() -> Self {
        Self {
            name: F::NAME,
            config_kinds: F::CONFIG_KINDS,
            check_options: |options, faults| _ = read_options::<F::Options>(options, faults),
            run: |options, package, outcome| {
                if let Ok(options) = deserialize(options, Mode::Options) {
                    F::run(options, package, outcome);
                }
            },
        }
    }
}

/// What is wrong with a step's config. Unlike a [`Problem`], threads can share it.
pub(crate) struct Fault {
    pub code: &'static str,
    pub message: String,
}

impl Fault {
    pub fn to_problem(&self) -> Problem {
        Problem::error(self.code, &self.message)
    }
}

/// A function with its options read. One step can serve many [`Render`](crate::Render)s.
pub struct Step<'a> {
    definition: Definition,
    own_options: Value<'a>,
    pub(super) shared: SharedOptions,
    /// The config itself, if it is one of the function's other kinds.
    pub(crate) config_resource: Option<Origin<'a>>,
    /// It runs only on a package that meets this.
    pub(crate) condition: Option<fn(&Package) -> bool>,
    faults: Vec<Fault>,
}

impl<'a> Step<'a> {
    /// `F` with `options`: a map like the `spec` of its config, or null. A wrong option becomes a
    /// finding when the step is applied.
    pub fn new<F: Function>(options: impl Into<Value<'a>>) -> Self {
        let options = options.into();
        let mut step = Self::with_options(Definition::of::<F>(), options.entries());
        let shape = options.view().shape();
        if !matches!(shape, Shape::Map | Shape::Null) {
            step.faults
                .push(Fault { code: INVALID_CONFIG, message: format!("the config {}", shape.complaint("a map")) });
        }
        step
    }

    /// A step from a config document, with single options set over it.
    pub(crate) fn configured(
        definition: Definition,
        config: Result<Config<'a>, String>,
        overrides: &[(String, String)],
    ) -> Self {
        let mut options = Vec::new();
        if let Ok(Config::Options(written)) = config {
            options = Value::from(written).entries();
        }
        options.extend(overrides.iter().map(|(key, value)| (key.clone(), value.as_str().into())));
        let mut step = Self::with_options(definition, options);
        match config {
            Ok(Config::Resource(resource)) => step.config_resource = Some(Origin::piped(resource)),
            Ok(Config::Nothing | Config::Options(_)) => {}
            Err(message) => step.faults.insert(0, Fault { code: INVALID_CONFIG, message }),
        }
        step
    }

    /// Of two options with one name, the later counts.
    pub(crate) fn with_options(definition: Definition, options: Vec<(String, Value<'a>)>) -> Self {
        let is_shared = |(key, _): &(String, Value)| SharedOptions::KEYS.contains(&key.as_str());
        let (shared, own): (Vec<_>, Vec<_>) = options.into_iter().partition(is_shared);
        let mut faults = Vec::new();
        let shared = read_options(Value::map(shared), &mut faults).unwrap_or_default();
        let own_options = Value::map(own);
        (definition.check_options)(own_options.clone(), &mut faults);
        Self { definition, own_options, shared, config_resource: None, condition: None, faults }
    }

    /// A step of `definition`, which has no options, that finds resources in the same namespaces as this one.
    pub(crate) fn companion(&self, definition: Definition) -> Self {
        let mut step = Self::with_options(definition, Vec::new());
        step.shared.default_namespace.clone_from(&self.shared.default_namespace);
        step
    }

    /// Whether the same resources make the same [`Package`] for both.
    pub(super) fn has_package_of(&self, other: &Self) -> bool {
        self.config_resource.is_none()
            && other.config_resource.is_none()
            && self.shared.default_namespace == other.shared.default_namespace
            && self.shared.drop_local == other.shared.drop_local
    }

    pub(crate) fn function(&self) -> &'static str {
        self.definition.name
    }

    pub(super) fn drops_local(&self) -> bool {
        self.shared.drop_local == Some(true)
    }

    /// What is wrong with its config.
    pub(crate) fn problems(&self) -> impl Iterator<Item = Problem> {
        self.faults.iter().map(Fault::to_problem)
    }

    pub(super) fn run(&self, package: &Package, outcome: &Outcome) {
        if self.condition.is_none_or(|condition| condition(package)) {
            (self.definition.run)(self.own_options.view(), package, outcome);
        }
    }
}

/// Reads a `T`, leaving out each option that has a fault so that the next is found too.
pub(crate) fn read_options<T: DeserializeOwned>(mut given: Value, faults: &mut Vec<Fault>) -> Option<T> {
    for _ in 0..MOST_FAULTS {
        let mismatch = match deserialize(given.view(), Mode::Options) {
            Ok(options) => return Some(options),
            Err(mismatch) => mismatch,
        };
        let complaint = match (&mismatch.steps[..], mismatch.known_keys) {
            ([step], Some(known)) if let StepKind::Key(key) = &step.0 => {
                Mismatch::unknown_key(key, &[known, &SharedOptions::KEYS].concat())
            }
            _ => mismatch.complaint.clone(),
        };
        let path = mismatch.path_below(&Path::default());
        faults.push(Fault { code: INVALID_OPTION, message: format!("the option `{path}` {complaint}") });
        given.take(&Path::default().join(mismatch.steps.last()?.clone()))?;
    }
    None
}
