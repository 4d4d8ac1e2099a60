//! Users, and how they prove who they are.

mod account;
mod id;
pub mod names;
pub mod password;
pub mod session;

pub use account::{Account, Standing, User};
pub use id::{Id, UserId, random_token, token_hash};
