//! The function's result codes.

use crate::codes::codes;

codes! {}
