//! Further trees of one repository, and the output of tools that they share.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use sha2::{Digest, Sha256};

use super::{Git, Memo, SourceFile, Tree};
use crate::cli::sources::child::{self, ChildError, Tool};

/// What a tool printed, by a digest of all that it was given. A run that failed has nothing.
pub(super) type Outputs = Memo<[u8; 32], Option<String>>;

impl Tree {
    /// Keeps what tools print, so that the trees made from this one run none again on the same files.
    pub fn keeping_outputs(self) -> Self {
        Self { outputs: Some(Outputs::default()), ..self }
    }

    /// Another revision, whose `tracked` files were exported to `root`.
    pub fn exported_to(&self, root: PathBuf, working_folder: PathBuf, tracked: BTreeSet<PathBuf>) -> Self {
        let git = Git::of_export(&root, tracked, self.remotes().to_vec());
        Self { git: Some(Arc::new(git)), outputs: self.outputs.clone(), ..Self::new(root, working_folder) }
    }

    /// The same files, but with each of `edited` in the place of the one at its path.
    pub fn with_files(&self, edited: Vec<&'static SourceFile>) -> Self {
        Self { edited, outlines: Memo::default(), outputs: self.outputs.clone(), ..self.unbuilt() }
    }

    /// The same files, on which every tool runs again.
    pub fn unbuilt(&self) -> Self {
        Self { builds: Memo::default(), outputs: None, extent: Arc::default(), ..self.clone() }
    }

    pub(super) fn edited_file(&self, path: &Path) -> Option<&'static SourceFile> {
        self.edited.iter().copied().find(|file| file.path.as_deref() == Some(path))
    }

    /// Runs `tool` in `folder`, which lies in the scratch `copy` that holds all its input.
    pub fn run(
        &self,
        tool: Tool,
        copy: &Path,
        folder: &Path,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<String, ChildError> {
        let run = || child::run(tool, folder, arguments);
        let Some(outputs) = &self.outputs else { return run() };
        let mut input = Input { digest: Sha256::new(), copy };
        input.add(tool.to_string().as_bytes());
        for argument in arguments {
            input.add(argument.as_ref().as_encoded_bytes());
        }
        input.add_name(folder);
        input.add_folder(copy).map_err(|error| ChildError::Io(tool, error))?;

        let mut failure = None;
        let output = outputs.get(input.digest.finalize().into(), || run().map_err(|error| failure = Some(error)).ok());
        match (output, failure) {
            (Some(text), _) => Ok(text),
            (None, Some(error)) => Err(error),
            // A tool's error names paths of the copy that it ran in.
            (None, None) => run(),
        }
    }
}

/// A digest of a run, which is the same wherever its tree lies.
struct Input<'i> {
    digest: Sha256,
    copy: &'i Path,
}

impl Input<'_> {
    fn add(&mut self, bytes: &[u8]) {
        self.digest.update(bytes.len().to_le_bytes());
        self.digest.update(bytes);
    }

    fn add_name(&mut self, path: &Path) {
        let name = path.strip_prefix(self.copy).unwrap_or(path);
        self.add(name.as_os_str().as_encoded_bytes());
    }

    fn add_folder(&mut self, folder: &Path) -> io::Result<()> {
        let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
        for path in paths.collect::<io::Result<BTreeSet<PathBuf>>>()? {
            if path.is_dir() {
                self.add_folder(&path)?;
            } else {
                self.add_name(&path);
                self.add(&fs::read(&path)?);
            }
        }
        Ok(())
    }
}
