//! The data folder: its lock, and what becomes of a file that is damaged or newer.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use super::disk;

/// A versioned text file in the data folder. The default stands for a missing file.
pub(crate) trait Document: Default {
    const FILE_NAME: &str;
    const LARGEST_BYTES: u64;

    /// Describes in `ignored` each part that was left out of a file that is otherwise good.
    fn parse(text: &str, ignored: &mut Vec<String>) -> Result<Self, Refusal>;
    fn to_text(&self) -> String;
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("it is damaged ({0})")]
    Damaged(String),
    #[error("it is from a newer version of the game")]
    Newer,
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Keeps other running copies from changing the folder until it is dropped.
pub(crate) struct Lock {
    _file: File,
}

pub(crate) struct Folder(pub PathBuf);

impl Folder {
    pub(crate) fn path_of<D: Document>(&self) -> PathBuf {
        self.0.join(D::FILE_NAME)
    }

    /// Creates it if need be.
    pub(crate) fn subfolder(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.0.join(name);
        fs::create_dir_all(&path)?;
        Ok(path)
    }

    /// Creates the folder if need be. The system releases the lock of a process that dies.
    pub(crate) fn lock(&self) -> io::Result<Lock> {
        fs::create_dir_all(&self.0)?;
        let file = File::create(self.0.join("lock"))?;
        file.lock()?;
        Ok(Lock { _file: file })
    }

    /// Needs no lock while the file is sound, since writes are atomic.
    pub(crate) fn load<D: Document>(&self, warnings: &mut Vec<String>) -> Result<D, Refusal> {
        let mut ignored = Vec::new();
        match self.read(&mut ignored) {
            Ok(document) => {
                warnings.extend(ignored.iter().map(|part| format!("In {}, ignored {part}.", D::FILE_NAME)));
                Ok(document)
            }
            // Read it again under the lock: another copy may have just replaced it with a good one.
            Err(damage @ Refusal::Damaged(_)) => self.load_to_change(&self.lock().or(Err(damage))?, warnings),
            Err(refusal) => Err(refusal),
        }
    }

    /// Succeeds only where the file may be replaced, which a damaged one may once it is set aside.
    pub(crate) fn load_to_change<D: Document>(
        &self,
        _: &Lock,
        warnings: &mut Vec<String>,
    ) -> Result<D, Refusal> {
        match self.read(&mut Vec::new()) {
            Err(Refusal::Damaged(cause)) => {
                let mut names = (1..).map(|number| self.0.join(format!("{}.damaged-{number}", D::FILE_NAME)));
                let aside = names.find(|path| !path.exists()).expect("the names have no end");
                fs::rename(self.path_of::<D>(), &aside)?;
                warnings.push(format!(
                    "{} is damaged ({cause}) and was kept as {}.",
                    D::FILE_NAME,
                    aside.display()
                ));
                Ok(D::default())
            }
            result => result,
        }
    }

    pub(crate) fn save<D: Document>(&self, _: &Lock, document: &D) -> io::Result<()> {
        disk::write_atomically(&self.path_of::<D>(), document.to_text().as_bytes())
    }

    fn read<D: Document>(&self, ignored: &mut Vec<String>) -> Result<D, Refusal> {
        match disk::read_at_most(&self.path_of::<D>(), D::LARGEST_BYTES) {
            Ok(bytes) => D::parse(&encoding_rs::UTF_8.decode(&bytes).0, ignored),
            Err(error) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => Ok(D::default()),
                ErrorKind::FileTooLarge => Err(Refusal::Damaged(error.to_string())),
                _ => Err(error.into()),
            },
        }
    }
}
