//! The files of patches, generators and the like, which are copied as they are.

use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::entries::{entry_for, is_inline, is_url};
use super::fields::{Fields, Site, append, take_list, with_known_keys};
use super::plan::{Layer, Plan};
use crate::cli::sources::tree::cleaned;

/// Files other than resources are copied into a folder of this name beside their own place, since a file
/// may be a resource too, and is then marked.
pub const DATA_FOLDER: &str = ".preadmit-data";

impl Plan<'_> {
    /// Copies a file as it is, and gives its new entry and its real path.
    pub fn add_data_file(&mut self, folder: &Path, entry: &str, site: &Site) -> Option<(String, PathBuf)> {
        let Some(path) = self.find_file(folder, entry, site) else {
            // Without a patch or a generator's file, the resources are not what was meant.
            self.is_broken |= !is_url(entry);
            return None;
        };
        let written = cleaned(&folder.join(entry));
        let copy = written.with_file_name(DATA_FOLDER).join(written.file_name()?);
        self.data_files.insert(copy.clone(), path.clone());
        Some((entry_for(&copy, folder), path))
    }

    /// Copies the files that the keys of a generator, a replacement or a built-in plugin name, and gives their
    /// real paths. With `None`, it cannot work, since one of them is not at hand.
    pub fn add_files_of(&mut self, fields: &mut Fields, folder: &Path, site: &Site) -> Option<Vec<PathBuf>> {
        *fields = with_known_keys(std::mem::take(fields));
        let mut paths = Vec::new();
        for key in ["path", "env", "targetFilePath"] {
            if let Some(Json::String(entry)) = fields.get_mut(key).filter(|entry| *entry != "") {
                let (copy, path) = self.add_data_file(folder, entry, &site.join(key))?;
                *entry = copy;
                paths.push(path);
            }
        }
        for key in ["files", "envs", "paths"] {
            paths.extend(self.add_list_of_files(fields, key, folder, site));
        }
        for (index, mut replacement) in take_list(fields, "replacements").into_iter().enumerate() {
            let site = site.join("replacements").join(index);
            if replacement.as_object_mut().is_none_or(|fields| self.add_files_of(fields, folder, &site).is_some()) {
                append(fields, "replacements", replacement);
            }
        }
        Some(paths)
    }

    fn add_list_of_files(&mut self, fields: &mut Fields, key: &str, folder: &Path, site: &Site) -> Vec<PathBuf> {
        let mut paths = Vec::new();
        for (index, item) in take_list(fields, key).into_iter().enumerate() {
            let Some(text) = item.as_str().filter(|text| !is_inline(text)) else {
                append(fields, key, item);
                continue;
            };
            // A generator's file may have its key before it.
            let start = if key == "files" { text.find('=').map_or(0, |index| index + 1) } else { 0 };
            if let Some((copy, path)) = self.add_data_file(folder, &text[start..], &site.join(key).join(index)) {
                append(fields, key, [&text[..start], &copy].concat());
                paths.push(path);
            }
        }
        paths
    }

    pub fn add_other_files(&mut self, layer: &mut Layer, site: &Site) {
        for key in ["crds", "configurations"] {
            self.add_list_of_files(&mut layer.fields, key, &layer.folder, site);
        }
        if let Some(Json::Object(schema)) = layer.fields.get_mut("openapi")
            && self.add_files_of(schema, &layer.folder, &site.join("openapi")).is_none()
        {
            layer.fields.remove("openapi");
        }
        for (index, mut replacement) in take_list(&mut layer.fields, "replacements").into_iter().enumerate() {
            let site = site.join("replacements").join(index);
            let paths = replacement.as_object_mut().map(|fields| self.add_files_of(fields, &layer.folder, &site));
            let replacements = match paths {
                Some(None) => continue,
                Some(Some(paths)) if layer.has_gaps && !paths.is_empty() => self.replacements_in(&paths[0]),
                _ => vec![replacement],
            };
            for replacement in replacements {
                append(&mut layer.fields, "replacements", replacement);
            }
        }
        if layer.has_gaps {
            self.drop_what_lacks_its_resource(&mut layer.fields);
        }
    }
}
