//! Where packages come from, and how they are built.

pub mod child;
