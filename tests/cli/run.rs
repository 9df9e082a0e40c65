//! Running the binary, and looking at what it leaves.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_hanoi-tables");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The binary, in a working folder, with arguments that spaces separate.
pub fn command(folder: &Path, arguments: &str) -> Command {
    let mut command = program(BINARY, folder);
    command.args(arguments.split_whitespace());
    command
}

/// Any program, in a working folder, with piped streams and none of the binary's variables.
pub fn program(path: impl AsRef<OsStr>, folder: &Path) -> Command {
    let mut command = Command::new(path);
    command.current_dir(folder);
    command.env_remove("HANOI_TABLES_DATA").env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A command may end without reading.
        scope.spawn(move || stdin.write_all(input).is_ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs beside the shipped `data/`, which the command must only read.
pub fn shipped(arguments: &str) -> Ran {
    shipped_with(arguments, "")
}

pub fn shipped_with(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    feed(&mut command(&project(""), arguments), input)
}

impl Ran {
    /// Checks for a quiet success, and gives the output.
    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.status == Some(0) && self.err.is_empty(), "{self:?}");
        self.out
    }

    /// Checks the status, and that it said each of these: as a result, or for status 2 as an error.
    #[track_caller]
    pub fn says(&self, status: i32, phrases: &[&str]) {
        let said = if status == 2 { &self.err } else { &self.out };
        assert_eq!(self.status, Some(status), "{self:?}");
        assert!(phrases.iter().all(|phrase| said.contains(phrase)), "{phrases:?} in {self:?}");
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// An empty working folder.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(TempDir::new().unwrap())
    }

    /// One in which `generate` has run with these arguments.
    pub fn with(arguments: &str) -> Scratch {
        let scratch = Scratch::new();
        scratch.run(&format!("generate {arguments}")).ok();
        scratch
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn command(&self, arguments: &str) -> Command {
        command(self.0.path(), arguments)
    }

    pub fn run(&self, arguments: &str) -> Ran {
        feed(&mut self.command(arguments), "")
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        std::fs::read(self.path(file)).unwrap()
    }

    pub fn text(&self, file: &str) -> String {
        String::from_utf8(self.read(file)).unwrap()
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        std::fs::write(self.path(file), content).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, file: &str, old: &str, new: &str) {
        assert!(self.text(file).contains(old));
        self.write(file, self.text(file).replacen(old, new, 1));
    }

    /// Makes `data/SHA256SUMS` vouch for its files as they are now.
    pub fn forge_sums(&self) {
        let sum = |line: &str| {
            let content = self.read(&format!("data/{}", &line[66..]));
            let digest = Sha256::digest(&content);
            let hex: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
            format!("{hex}  {}\n", &line[66..])
        };
        self.write(
            "data/SHA256SUMS",
            self.text("data/SHA256SUMS").lines().map(sum).collect::<String>(),
        );
    }

    /// Every file under the folder, by its path within it.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let (mut files, mut pending) = (BTreeMap::new(), vec![self.path("")]);
        while let Some(path) = pending.pop() {
            match std::fs::read_dir(&path) {
                Ok(entries) => pending.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) => {
                    let name = path.strip_prefix(self.0.path()).unwrap().to_owned();
                    files.insert(name, std::fs::read(path).unwrap());
                }
            }
        }
        files
    }
}

/// A text as Windows tools and editors save it.
pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    vec![
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
        marked.into(),
    ]
}
