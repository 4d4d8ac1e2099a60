//! Looking after a stopped server's data: `backup`, `restore`, `rewrite` and `reset-password`.

use std::fs::File;
use std::path::PathBuf;

use super::Failure;
use super::data::DataFolder;
use crate::accounts::{User, names, password, random_token};
use crate::app::{App, Content, backups};
use crate::store::{Store, StoreError};

#[derive(clap::Args)]
pub struct BackupFile {
    file: PathBuf,
    #[command(flatten)]
    data: DataFolder,
}

impl BackupFile {
    pub fn write(self) -> Result<(), Failure> {
        let store = self.data.open_existing(
            "While it runs, the administrator downloads a backup on the page /admin.",
        )?;
        let count = backups::save(&store, &self.file).map_err(|error| self.fault(error))?;
        eprintln!("Wrote {count} records to {}", self.file.display());
        Ok(())
    }

    pub fn restore(self) -> Result<(), Failure> {
        let (file, folder) =
            (File::open(&self.file).map_err(|error| self.fault(error))?, self.data.path()?);
        let count = Store::restore(file, &folder).map_err(|error| self.fault(error))?;
        eprintln!("Restored {count} records into {}. Everyone signs in again.", folder.display());
        Ok(())
    }

    fn fault(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::Fault(format!("{}: {cause}", self.file.display()))
    }
}

pub fn rewrite(data: &DataFolder) -> Result<(), Failure> {
    Ok(data
        .open_existing("It rewrites the store by itself, within a day of any erasure.")?
        .rewrite()?)
}

#[derive(clap::Args)]
pub struct ResetPassword {
    /// The name that the user signs in with [default: the administrator]
    name: Option<String>,
    #[command(flatten)]
    data: DataFolder,
}

impl ResetPassword {
    /// The password is made here, so that none is left in a shell's history.
    pub fn run(self) -> Result<(), Failure> {
        let store = self.data.open_existing(
            "Stop it first; the administrator can reset a teacher's password on the page /admin.",
        )?;
        let user = match &self.name {
            Some(name) => names::owner(&store, name)?,
            None => App::new(store.clone(), Content::built_in())?
                .administrator()?
                .map_or(Ok(None), |id| User::load(&store, id))?,
        };
        let missing = if self.name.is_some() {
            "nobody signs in with that name"
        } else {
            "there is no administrator yet; the server prints a set-up link"
        };
        let mut user = user.ok_or_else(|| Failure::Fault(missing.to_owned()))?;
        let secret = random_token()[..16].to_owned();
        let name = user.account.name.clone().unwrap_or_default();
        user.account.password = Some(
            password::hash(&secret)
                .ok_or_else(|| Failure::Fault("the password could not be hashed".to_owned()))?,
        );
        user.account.generation += 1;
        store.write_blocking(move |batch| -> Result<(), StoreError> { user.save(batch) })?;
        println!("Name: {name}\nNew password: {secret}");
        Ok(())
    }
}
