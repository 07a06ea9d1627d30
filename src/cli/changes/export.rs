//! The base's files, in a scratch folder.
//!
//! Each lies there at the whole path that it has in the checkout, so that a path which leaves the repository can
//! be given the same meaning.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use super::git::{Checkout, EntryKind, path_of};
use crate::cli::interrupt::{Scratch, uninterrupted};
use crate::cli::report::counted;
use crate::cli::sources::Tree;

pub struct Export {
    scratch: Scratch,
    tracked: BTreeSet<PathBuf>,
    /// What the checkout has and no revision does, such as a chart's pulled dependencies.
    ignored: Vec<PathBuf>,
    /// Files outside a sparse checkout.
    left_out: usize,
    absent_submodules: usize,
}

impl Export {
    pub fn of(commit: &str, working: &Tree) -> anyhow::Result<Self> {
        let scratch = Scratch::new()?;
        #[cfg(unix)]
        fs::set_permissions(scratch.path(), std::os::unix::fs::PermissionsExt::from_mode(0o700))?;
        let mut export =
            Self { scratch, tracked: BTreeSet::new(), ignored: Vec::new(), left_out: 0, absent_submodules: 0 };
        let mut links = Vec::new();
        export.add(Checkout(working.root()), commit, &mut links)?;
        // These come last, so that no file is written through one.
        for (path, target) in links {
            _ = export.link(&path, &target);
        }
        fs::create_dir_all(export.path_for(working.root()))?;
        Ok(export)
    }

    /// Where the export has, or would have, a path of the checkout.
    pub fn path_for(&self, path: &Path) -> PathBuf {
        self.scratch.path().join(without_root(path))
    }

    /// Whether the base has its own files in a folder of the checkout.
    pub fn has_folder(&self, folder: &Path) -> bool {
        let folder = self.path_for(folder);
        self.tracked.range(folder.clone()..).next().is_some_and(|first| first.starts_with(&folder))
    }

    /// The export as a tree. What the `working` tree has and no revision holds is the same in both.
    /// `inputs` are the files that its builds read, and `configs` those that it takes options from.
    pub fn tree(&self, working: &Tree, inputs: &BTreeSet<&Path>, configs: &[PathBuf]) -> Tree {
        let [root, working_folder] = [working.root(), working.working_folder()].map(|path| self.path_for(path));
        let tree = working.exported_to(root, working_folder, self.tracked.clone());
        for path in self.ignored.iter().chain(&working.allowed_paths()).chain(configs) {
            let is_absent = self.path_for(path).symlink_metadata().is_err();
            // kustomize refuses a link that leaves its folder, a config's paths start where it really lies, and an
            // ignore file does not count if it is a link.
            if is_absent && (inputs.contains(path.as_path()) || configs.contains(path) || path.ends_with(".krmignore"))
            {
                _ = self.copy(path);
            } else if is_absent && self.link(path, path).is_ok() {
                tree.allow(path);
            }
        }
        tree
    }

    /// What the comparison cannot cover.
    pub fn not_checked(&self) -> Vec<String> {
        let mut items = Vec::new();
        if self.left_out > 0 {
            items.push(format!("{} outside the sparse checkout", counted(self.left_out, "file")));
        }
        if self.absent_submodules > 0 {
            items
                .push(format!("the base of {} that git has not fetched", counted(self.absent_submodules, "submodule")));
        }
        items
    }

    fn add(&mut self, checkout: Checkout, commit: &str, links: &mut Vec<(PathBuf, PathBuf)>) -> anyhow::Result<()> {
        let left_out: BTreeSet<PathBuf> = checkout.left_out()?.into_iter().collect();
        self.left_out += left_out.len();
        self.ignored.extend(checkout.ignored()?.iter().map(|path| checkout.0.join(path)));
        let mut entries = checkout.entries(commit)?;
        // git checks out no path that leaves its folder.
        let is_plain = |path: &Path| path.components().all(|part| matches!(part, Component::Normal(_)));
        entries.retain(|entry| !left_out.contains(&entry.path) && is_plain(&entry.path));
        let submodules: Vec<_> = entries.extract_if(.., |entry| entry.kind == EntryKind::Submodule).collect();

        let converts_line_ends = checkout.converts_line_ends();
        checkout.read(&entries, |entry, content| {
            let path = checkout.0.join(&entry.path);
            self.tracked.insert(self.path_for(&path));
            if entry.kind == EntryKind::Link {
                links.push((path, path_of(&content)));
                return Ok(());
            }
            let content = if converts_line_ends { with_line_ends_of(&path, content) } else { content };
            self.scratch.write(without_root(&path), content)
        })?;

        for submodule in submodules {
            let folder = checkout.0.join(&submodule.path);
            fs::create_dir_all(self.path_for(&folder))?;
            if folder.join(".git").exists() && Checkout(&folder).commit(&submodule.id).is_some() {
                self.add(Checkout(&folder), &submodule.id, links)?;
            } else if folder.exists() {
                self.absent_submodules += 1;
            }
        }
        Ok(())
    }

    fn copy(&self, path: &Path) -> io::Result<()> {
        uninterrupted(|| fs::copy(path, self.make_way_to(path)?).map(drop))
    }

    fn link(&self, path: &Path, target: &Path) -> io::Result<()> {
        #[cfg(unix)]
        use std::os::unix::fs::symlink;
        #[cfg(windows)]
        let symlink =
            if path.is_dir() { std::os::windows::fs::symlink_dir } else { std::os::windows::fs::symlink_file };
        uninterrupted(|| symlink(target, self.make_way_to(path)?))
    }

    /// Makes the folders above the export's `path`. A link among them may lead into the user's checkout.
    fn make_way_to(&self, path: &Path) -> io::Result<PathBuf> {
        let exported = self.path_for(path);
        let mut above = exported.ancestors().skip(1).take_while(|folder| folder.starts_with(self.scratch.path()));
        if above.any(Path::is_symlink) {
            return Err(io::Error::other("a link is in the way"));
        }
        fs::create_dir_all(exported.parent().unwrap_or(self.scratch.path()))?;
        Ok(exported)
    }
}

/// `content` as git would check it out, if it gave the working `file` Windows' line ends.
fn with_line_ends_of(file: &Path, content: Vec<u8>) -> Vec<u8> {
    let has_returns = |bytes: &[u8]| bytes.contains(&b'\r');
    match str::from_utf8(&content) {
        Ok(text) if !has_returns(&content) && file.is_file() && fs::read(file).is_ok_and(|it| has_returns(&it)) => {
            text.replace('\n', "\r\n").into_bytes()
        }
        _ => content,
    }
}

/// An absolute path as a relative one. A copy that has each file there keeps every relative path right.
fn without_root(path: &Path) -> PathBuf {
    path.components().filter(|component| matches!(component, Component::Normal(_))).collect()
}
