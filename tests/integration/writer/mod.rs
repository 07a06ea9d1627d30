//! The YAML writer: what it writes for each kind of edit, and that no edit loses data or comments.

mod dialect;
mod document;
mod layout;
mod oracle;
mod random_edits;
mod reading;

use crate::support;
use proptest::collection::vec;
use proptest::prelude::*;

proptest! {
    #![proptest_config(support::seeded(4000))]

    #[test]
    fn edits_change_only_the_intended_data_and_keep_comments(choices in vec(any::<u8>(), 0..400)) {
        random_edits::check_generated(&choices);
    }
}
