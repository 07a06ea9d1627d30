//! The scenarios that need no other program.

use crate::support::data_files::check_each;
use crate::support::scenario::{self, Tools};

#[test]
fn scenarios() {
    check_each(scenario::paths(Tools::None), scenario::check);
}
