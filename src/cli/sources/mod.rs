//! From a tree of files to clusters of built packages.
//!
//! [`discover`] finds the roots, follows their deployers, and builds what they declare. No function runs here.

pub mod argocd;
mod build;
pub mod child;
mod cluster;
mod conflicts;
pub mod deployers;
mod discover;
mod extent;
mod files;
pub mod flux;
pub mod helm;
pub mod json;
mod kpt;
pub mod kustomize;
mod object;
mod package;
mod secrets;
mod tree;
mod unread;

pub use self::build::{Build, Locator, Manifests};
pub use self::cluster::{Cluster, ClusterView, Member};
pub use self::conflicts::{Copies, Scopes, is_same_object};
pub use self::deployers::Declared;
pub use self::discover::{Discovery, Purpose, Search, discover, packages_in};
pub use self::extent::{Extent, Members, build_in, holds_a_chart, may_lack_an_answer};
pub use self::kpt::KPTFILE;
pub use self::object::Object;
pub use self::package::{Deployer, Package, Source, Tool, build};
pub use self::tree::{PathError, SourceFile, Tree, git_command, may_hold_manifests, real, relative, with_slashes};
pub use self::unread::{Cause, Unread, without_credentials};
