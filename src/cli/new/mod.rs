//! `ratsu new`: a content folder with something in it to change.

use std::fs;
use std::path::PathBuf;

use super::Failure;

const FILES: [(&str, &str); 2] = [
    ("lessons/my-first-lesson.md", include_str!("my-first-lesson.md")),
    ("puzzles/my-puzzles.epd", "3r2k1/5ppp/8/8/8/8/4RPPP/4Q1K1 w - - dm 2;\n"),
];

#[derive(clap::Args)]
pub struct New {
    /// The folder to make; it must be new or empty
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

impl New {
    pub fn run(self) -> Result<(), Failure> {
        let shown = self.folder.display();
        if fs::read_dir(&self.folder).is_ok_and(|mut entries| entries.next().is_some()) {
            return Err(Failure::Fault(format!("{shown} is not empty; choose a new folder")));
        }
        for (name, text) in FILES {
            let path = self.folder.join(name);
            let written = path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, text));
            written.map_err(|error| Failure::Fault(format!("{}: {error}", path.display())))?;
            println!("Wrote {}", path.display());
        }
        println!("See it, and each change as you save it: ratsu serve --content \"{shown}\"");
        Ok(())
    }
}
