//! One revision of a repository. Every file that the command reads comes through here.
//!
//! Paths are real and absolute, and are shown from the tree's working folder.

mod git;
mod memo;
mod revisions;
mod walk;

use std::fmt;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, MAIN_SEPARATOR, Path, PathBuf};
use std::sync::{Arc, RwLock};

use rustc_hash::FxHashSet;

use self::git::Git;
pub use self::git::git_command;
use self::memo::Memo;
use self::revisions::Outputs;
pub use self::walk::{Found, Listing, may_hold_manifests};
use super::kustomize::Outline;
use super::{Build, Extent};
use crate::engine::{Finding, Place};
use crate::runtime;
use crate::yaml::{MAX_INPUT_BYTES, Mark, Node, ParseError, Position, Stream};

#[derive(Clone)]
pub struct Tree {
    root: PathBuf,
    working_folder: PathBuf,
    git: Option<Arc<Git>>,
    /// The untracked files and folders that listings leave out.
    drafts: Arc<FxHashSet<PathBuf>>,
    /// What the command line or a config names beyond the root.
    allowed: Arc<RwLock<Vec<PathBuf>>>,
    real_paths: Memo<PathBuf, Option<PathBuf>>,
    files: Memo<PathBuf, Result<&'static SourceFile, Box<Finding>>>,
    listings: Memo<PathBuf, Arc<Vec<PathBuf>>>,
    ignore_files: Memo<PathBuf, Option<Arc<ignore::gitignore::Gitignore>>>,
    builds: Memo<String, Arc<Build>>,
    pub(super) outlines: Memo<PathBuf, Arc<Outline>>,
    /// Whether each file may declare packages.
    pub(super) declaring_files: Memo<PathBuf, super::extent::Declares>,
    extent: Arc<RwLock<Arc<Extent>>>,
    outputs: Option<Outputs>,
    /// Each is read in the place of the file at its path.
    edited: Vec<&'static SourceFile>,
}

/// A parsed text: one of the user's files, or a tool's output.
///
/// Clusters share these and findings point into them, so they live until the process ends.
pub struct SourceFile {
    /// Stdin and a tool's output have none.
    pub path: Option<PathBuf>,
    /// As it is shown.
    pub name: String,
    pub stream: Stream,
}

/// Why a path that a manifest names cannot be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PathError {
    Missing,
    Outside,
}

impl fmt::Display for PathError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Missing => "does not exist; correct the path, or add what it names",
            Self::Outside => "leads out of the repository, so it is not read; move what it names into the repository",
        })
    }
}

impl Tree {
    /// The working tree that holds the first of the `named` paths, or else the working folder.
    pub fn around(named: &[PathBuf]) -> Self {
        let working_folder = real(Path::new("."));
        let first = named.iter().find(|path| path.exists()).unwrap_or(&working_folder);
        let start = if first.is_dir() { first } else { first.parent().unwrap_or(first) };
        let git_root = start.ancestors().find(|folder| folder.join(".git").exists());
        // These two are too large to search, and are no repository.
        let is_too_wide = working_folder.parent().is_none() || std::env::home_dir().as_ref() == Some(&working_folder);
        let is_below_working_folder = start.starts_with(&working_folder) && !is_too_wide;
        let root = git_root.unwrap_or(if is_below_working_folder { &working_folder } else { start });
        let tree =
            Self { git: git_root.map(Git::new).map(Arc::new), ..Self::new(root.to_owned(), working_folder.clone()) };
        for path in named {
            tree.allow(path);
        }
        tree
    }

    /// The files below `root`, with no git repository to ask.
    pub fn new(root: PathBuf, working_folder: PathBuf) -> Self {
        Self {
            root,
            working_folder,
            git: None,
            drafts: Arc::default(),
            allowed: Arc::default(),
            real_paths: Memo::default(),
            files: Memo::default(),
            listings: Memo::default(),
            ignore_files: Memo::default(),
            builds: Memo::default(),
            outlines: Memo::default(),
            declaring_files: Memo::default(),
            extent: Arc::default(),
            outputs: None,
            edited: Vec::new(),
        }
    }

    /// The same tree, whose listings have only what a commit would have.
    pub fn without_untracked_files(self) -> Self {
        Self { drafts: Arc::new(self.git.as_deref().map(Git::untracked).unwrap_or_default()), ..self }
    }

    /// Whether listings leave out `path`, or a folder above it, as untracked.
    pub fn is_draft(&self, path: &Path) -> bool {
        path.ancestors().any(|path| self.drafts.contains(path))
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn working_folder(&self) -> &Path {
        &self.working_folder
    }

    /// Whether git marks its root. Otherwise the root is only a guess.
    pub fn is_repository(&self) -> bool {
        self.git.is_some()
    }

    /// The URLs of the repository's remotes.
    pub fn remotes(&self) -> &[String] {
        self.git.as_deref().map_or(&[], Git::remotes)
    }

    /// Lets manifests name what is at or below `path`, wherever that is.
    pub fn allow(&self, path: &Path) {
        if !self.holds(path) {
            self.allowed.write().expect("no thread panics").push(path.to_owned());
        }
    }

    /// What has been allowed beyond the root.
    pub fn allowed_paths(&self) -> Vec<PathBuf> {
        self.allowed.read().expect("no thread panics").clone()
    }

    pub fn extent(&self) -> Arc<Extent> {
        Arc::clone(&self.extent.read().expect("no thread panics"))
    }

    /// Says which packages the next discovery builds.
    pub fn set_extent(&self, extent: Extent) {
        *self.extent.write().expect("no thread panics") = Arc::new(extent);
    }

    pub fn holds(&self, real_path: &Path) -> bool {
        real_path.starts_with(&self.root)
            || self.allowed.read().expect("no thread panics").iter().any(|path| real_path.starts_with(path))
    }

    /// Where `entry` leads from `folder`, with every link followed.
    pub fn resolve(&self, folder: &Path, entry: impl AsRef<Path>) -> Result<PathBuf, PathError> {
        let path = cleaned(&folder.join(entry));
        match self.real_path(&path) {
            Some(real_path) if self.holds(&real_path) => Ok(real_path),
            // The answer must not tell what exists outside.
            None if self.holds(&path) => Err(PathError::Missing),
            _ => Err(PathError::Outside),
        }
    }

    pub(super) fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.real_paths.get(path.to_owned(), || path.canonicalize().ok())
    }

    pub fn bytes(&self, path: &Path) -> io::Result<Vec<u8>> {
        if let Some(file) = self.edited_file(path) {
            return Ok(file.stream.source().into());
        }
        // A pipe or a device may never end.
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("it is not a regular file"));
        }
        let mut bytes = Vec::with_capacity(8 << 10);
        File::open(path)?.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_INPUT_BYTES {
            return Err(io::Error::other(format!("it is larger than the limit of {} MiB", MAX_INPUT_BYTES >> 20)));
        }
        Ok(bytes)
    }

    /// Whether the file has any of the `texts` in it.
    pub fn mentions(&self, path: &Path, texts: &[&str]) -> bool {
        let bytes = self.bytes(path).unwrap_or_default();
        texts.iter().any(|text| memchr::memmem::find(&bytes, text.as_bytes()).is_some())
    }

    /// The file, parsed once.
    pub fn read(&self, path: &Path) -> Result<&'static SourceFile, Box<Finding>> {
        if let Some(file) = self.edited_file(path) {
            return Ok(file);
        }
        self.files.get(path.to_owned(), || {
            let name = self.shown(path);
            match runtime::read_file(path) {
                Ok(stream) => Ok(SourceFile { path: Some(path.to_owned()), name, stream }.leak()),
                Err(error) => Err(Box::new(Finding::unreadable(&name, &error))),
            }
        })
    }

    /// Every file below `folder` that git has or would add, in the order in which kubectl walks them.
    /// Links are listed, and not followed.
    pub fn files_below(&self, folder: &Path) -> Arc<Vec<PathBuf>> {
        self.listings.get(folder.to_owned(), || {
            Arc::new(walk::all_files(self, folder).files.into_iter().map(|found| found.path).collect())
        })
    }

    /// As [`files_below`](Self::files_below), but without hidden folders, editors' files, what `.krmignore`
    /// lists, and the `excluded` paths.
    pub fn visible_files_below(&self, folder: &Path, excluded: &[PathBuf]) -> Listing {
        walk::visible_files(self, folder, excluded)
    }

    /// The patterns in a file such as `.gitignore`, if it exists.
    pub(super) fn ignore_file(&self, path: PathBuf) -> Option<Arc<ignore::gitignore::Gitignore>> {
        self.ignore_files.get(path.clone(), || {
            let is_readable = path.symlink_metadata().is_ok_and(|metadata| metadata.is_file());
            is_readable.then(|| Arc::new(ignore::gitignore::Gitignore::new(&path).0))
        })
    }

    /// Runs `build` only the first time that it is given this `key`.
    pub fn once(&self, key: String, build: impl FnOnce() -> Build) -> Arc<Build> {
        self.builds.get(key, || Arc::new(build()))
    }

    /// From the working folder, and with `/` between its parts, as every report format wants it.
    pub fn shown(&self, path: &Path) -> String {
        with_slashes(&relative(path, &self.working_folder))
    }

    /// From the root, which makes it the same wherever the command runs.
    pub fn name_of(&self, path: &Path) -> String {
        with_slashes(&relative(path, &self.root))
    }

    /// The path that is [shown](Self::shown) as `name`.
    pub fn path_of(&self, name: impl AsRef<Path>) -> PathBuf {
        cleaned(&self.working_folder.join(name))
    }

    /// A path that may have no lines.
    pub fn about(&self, path: &Path) -> Place {
        Place { file: Some(self.shown(path)), position: None, excerpt: None }
    }

    /// A whole file.
    pub fn top_of(&self, file: &Path) -> Place {
        Place { position: Some(Position::FIRST), ..self.about(file) }
    }
}

impl SourceFile {
    pub fn of_text(name: impl Into<String>, text: String) -> Result<&'static Self, ParseError> {
        Ok(Self::of_stream(name, Stream::parse(text)?))
    }

    pub fn of_stream(name: impl Into<String>, stream: Stream) -> &'static Self {
        Self { path: None, name: name.into(), stream }.leak()
    }

    /// The same file with another text.
    pub fn with_text(&self, text: String) -> Result<&'static Self, ParseError> {
        Ok(Self { path: self.path.clone(), name: self.name.clone(), stream: Stream::parse(text)? }.leak())
    }

    pub fn place_of(&self, node: Node) -> Place {
        Place::at(Some(&self.name), Mark::of(node))
    }

    fn leak(self) -> &'static Self {
        Box::leak(Box::new(self))
    }
}

/// With every link followed. A path that leads to no file stays as it is, and fails when it is read.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// The way from `folder` to `path`.
pub fn relative(path: &Path, folder: &Path) -> PathBuf {
    // Nearly every path lies below the folder, and text is many times faster to compare than components.
    let below = path.to_str().zip(folder.to_str()).and_then(|(path, folder)| path.strip_prefix(folder));
    if let Some(way) = below.and_then(|rest| rest.strip_prefix(MAIN_SEPARATOR)).filter(|way| !way.is_empty()) {
        return way.into();
    }
    match pathdiff::diff_paths(path, folder) {
        Some(way) if way.as_os_str().is_empty() => ".".into(),
        Some(way) => way,
        None => path.to_owned(),
    }
}

/// Without `.` and `..`, which Go's tools take out before they follow any link.
pub fn cleaned(path: &Path) -> PathBuf {
    let mut cleaned = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => _ = cleaned.pop(),
            _ => cleaned.push(component),
        }
    }
    cleaned
}

pub fn with_slashes(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}
