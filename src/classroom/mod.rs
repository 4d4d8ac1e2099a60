//! Classes, their homework, and what a teacher learns from it.

pub mod assignment;
mod class;
pub mod live;
mod membership;
pub mod opening;
pub mod own_lesson;
pub mod paper;
pub mod plans;
pub mod report;
pub mod roster;

pub use assignment::{Assignment, AssignmentId};
pub use class::{Class, ClassId, MOST_PUPILS, MOST_TEACHERS, Pupil};
pub use membership::{MOST_CLASSES, Memberships, leave_all};
