//! Studies from other programs, turned into lessons.
