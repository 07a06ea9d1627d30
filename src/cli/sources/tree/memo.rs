//! Values that threads share, each made once.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock};

/// A clone shares its values.
#[derive(Clone)]
pub struct Memo<K, V>(Arc<Mutex<HashMap<K, Arc<OnceLock<V>>>>>);

impl<K, V> Default for Memo<K, V> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    /// A thread that asks while another makes the value waits for it, so `make` must not hand work to the pool.
    pub fn get(&self, key: K, make: impl FnOnce() -> V) -> V {
        let cell = Arc::clone(self.0.lock().expect("no thread panics").entry(key).or_default());
        cell.get_or_init(make).clone()
    }
}
