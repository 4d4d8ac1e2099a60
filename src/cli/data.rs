//! The `--data` option, which several commands share.

use std::path::PathBuf;

use super::Failure;
use crate::store::{Store, StoreError};

#[derive(clap::Args, Clone)]
pub struct DataFolder {
    /// The folder for progress and accounts [default: the platform's data folder]
    #[arg(long, value_name = "DIR", env = "RATSU_DATA")]
    data: Option<PathBuf>,
}

impl DataFolder {
    pub fn path(&self) -> Result<PathBuf, Failure> {
        let platforms = || {
            directories::ProjectDirs::from("", "", "ratsu")
                .map(|folders| folders.data_local_dir().to_owned())
        };
        let missing = || {
            Failure::WrongCall("this user has no home folder; choose one with --data".to_owned())
        };
        self.data.clone().or_else(platforms).ok_or_else(missing)
    }

    /// As [`Self::open`], for a command that has nothing to do in a new store.
    pub fn open_existing(&self, instead: &str) -> Result<Store, Failure> {
        let path = self.path()?;
        if !path.join("store").is_dir() {
            return Err(Failure::Fault(format!(
                "{} holds no Ratsu data; choose the folder with --data",
                path.display()
            )));
        }
        self.open(instead)
    }

    /// `instead` says what to do if a running server holds the store, such as which page does the same job.
    pub fn open(&self, instead: &str) -> Result<Store, Failure> {
        Store::open(&self.path()?).map_err(|error| match error {
            StoreError::Locked(_) => Failure::Fault(format!("{error}. {instead}")),
            other => other.into(),
        })
    }
}
