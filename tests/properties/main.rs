//! Seeded property tests. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` run more, or others.

#[path = "../support/mod.rs"]
mod support;
