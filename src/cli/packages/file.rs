//! One of the user's files, parsed.

use std::path::Path;

use crate::cli::paths;
use crate::engine::{Finding, Input};
use crate::runtime;
use crate::yaml::Stream;

pub struct SourceFile {
    /// As it is shown.
    pub name: String,
    pub stream: Stream,
}

impl SourceFile {
    pub fn read(path: &Path) -> Result<Self, Box<Finding>> {
        let name = paths::shown(path);
        match runtime::read_file(path) {
            Ok(stream) => Ok(Self { name, stream }),
            Err(error) => {
                let is_walked = path.is_file() || path.is_symlink();
                let fix = if is_walked { "; if it is no manifest, list it in .krmignore" } else { "" };
                Err(Box::new(Finding::unreadable(&name, &error, fix)))
            }
        }
    }

    pub fn input(&self) -> Input<'_> {
        Input::of_file(&self.stream, &self.name)
    }
}
