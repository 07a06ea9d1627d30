//! A model of the API server: what it makes of a request, and whether it admits it.

pub mod decode;
pub mod json;
pub mod plugins;
pub mod policies;
