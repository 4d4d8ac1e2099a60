//! Users, and how they prove who they are.

mod account;
pub mod card;
mod id;
pub mod invitation;
pub mod names;
pub mod password;
pub mod receipts;
pub mod school;
pub mod session;

pub use account::{Account, ClassRules, Standing, User};
pub use id::{Id, UserId, random_token, token_hash};
