//! Seeded property tests. `PROPTEST_CASES` and `PROPTEST_RNG_SEED` run more, or others.

mod apply_admission_policies;
mod bind_services;
mod edited_renders;
mod inject_gcsfuse;
mod journal_histories;
mod pipeline;
mod resolve_kcc_refs;
mod set_tenant_metadata;
mod update_name_refs;
