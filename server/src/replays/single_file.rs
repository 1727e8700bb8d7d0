//! Writes one recording to a named file, on the caller's thread, for `simulate --record`.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::{io, mem};

use tallyho_replay::ReplayWriter;
use tallyho_server_core::recorder::RecordingChunk;

use super::unix_seconds_now;
use crate::error::{Error, Reason};

pub(crate) struct SingleFileWriter {
    path: PathBuf,
    state: State,
}

enum State {
    Created(File),
    Recording(Box<ReplayWriter<File>>),
    Finished,
}

impl SingleFileWriter {
    pub fn create(path: &Path) -> Result<SingleFileWriter, Error> {
        let path = path.to_owned();
        match File::create(&path) {
            Ok(file) => Ok(SingleFileWriter { path, state: State::Created(file) }),
            Err(source) => Err(Reason::Write { path, source }.into()),
        }
    }

    /// Chunks after the end of the first recording are ignored.
    pub fn write(&mut self, chunk: RecordingChunk) -> Result<(), Error> {
        let state = mem::replace(&mut self.state, State::Finished);
        let write_error = |source| Reason::Write { path: self.path.clone(), source };
        self.state = state.write(chunk).map_err(write_error)?;
        Ok(())
    }
}

impl State {
    fn write(self, chunk: RecordingChunk) -> io::Result<State> {
        match (self, chunk) {
            (State::Created(file), RecordingChunk::Begin(welcome)) => {
                let writer = ReplayWriter::begin(file, &welcome, unix_seconds_now())?;
                Ok(State::Recording(Box::new(writer)))
            }
            (State::Recording(mut writer), RecordingChunk::Moments(moments)) => {
                moments.into_iter().try_for_each(|moment| writer.record(moment))?;
                Ok(State::Recording(writer))
            }
            (State::Recording(writer), RecordingChunk::End(events)) => {
                writer.finish(events)?;
                Ok(State::Finished)
            }
            _ => Ok(State::Finished),
        }
    }
}
