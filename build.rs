//! Release builds embed these folders, and cargo does not notice a new file in them by itself.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        for folder in ["lessons", "locales", "minigames", "plans", "puzzles", "static", "templates"]
        {
            if std::path::Path::new(folder).exists() {
                println!("cargo::rerun-if-changed={folder}");
            }
        }
    }
}
