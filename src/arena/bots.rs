//! The bots that the arena starts. They end when it does, however it ends.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use tanchishe_host::files;
use tanchishe_judge::runner::{Process, indented};
use tanchishe_referee::{Entrant, Kind, Url};
use tanchishe_text::{Lang, Message, msg};

use super::keeping::plain_name;
use super::seats::BotCommand;

/// A bot may have to be compiled first.
const TIME_TO_START: Duration = Duration::from_secs(120);
const POLL_PAUSE: Duration = Duration::from_millis(20);
const BYTES_SHOWN: u64 = 2_000;
const LINES_SHOWN: usize = 12;

/// Runs `$0` beside a watchdog. The watchdog's pipe closes even if the arena is killed outright,
/// and it then ends the whole process group.
#[cfg(not(windows))]
const WATCHED: &str = r#"exec 3<&0 </dev/null; (read -r _ <&3; kill -KILL 0) & sh -c "$0" 3<&-"#;

/// One running copy of a bot.
struct Running {
    entrant: usize,
    name: String,
    port: u16,
    process: Process,
    output: File,
}

/// Dropping it ends them all.
pub struct Bots(Vec<Running>);

/// Why the arena cannot go on with a bot, and the end of what that bot printed.
pub struct Trouble {
    pub problem: Message,
    pub output: String,
}

impl From<Message> for Trouble {
    fn from(problem: Message) -> Self {
        Self { problem, output: String::new() }
    }
}

impl Trouble {
    pub fn tell(&self, lang: Lang) {
        tanchishe_host::cli::warn(lang, &self.problem);
        let lines: Vec<&str> = self.output.trim_end().lines().collect();
        for line in &lines[lines.len().saturating_sub(LINES_SHOWN)..] {
            eprintln!("{}", indented(line));
        }
    }
}

impl Bots {
    /// Starts `copies` of each, gives the entrants their URLs, and waits until all listen.
    pub fn start(
        commands: &[BotCommand],
        copies: usize,
        entrants: &mut [Entrant],
        folder: Option<&Path>,
    ) -> Result<Self, Trouble> {
        let mut ports = free_ports(commands.len() * copies).map_err(files::explain)?.into_iter();
        let mut bots = Self(Vec::new());
        for BotCommand { entrant, command } in commands {
            let name = &entrants[*entrant].name;
            let mut urls = Vec::new();
            for (number, port) in (1..=copies).zip(&mut ports) {
                let output_name = format!("{}-{}.{number}.log", entrant + 1, plain_name(name));
                let started = open_output(folder, &output_name)
                    .and_then(|output| Ok((spawn(command, port, &output)?, output)));
                let (process, output) =
                    started.map_err(|error| files::explain(error).within("--start"))?;
                bots.0.push(Running {
                    entrant: *entrant,
                    name: name.clone(),
                    port,
                    process,
                    output,
                });
                urls.push(Url::parse(&format!("{}:{port}", Ipv4Addr::LOCALHOST))?);
            }
            entrants[*entrant].kind = Kind::Bot(urls);
        }
        let deadline = Instant::now() + TIME_TO_START;
        for copy in &mut bots.0 {
            copy.wait_for_port(deadline)?;
        }
        Ok(bots)
    }

    /// What to say of an entrant that no longer answers.
    pub fn trouble_of(&mut self, entrant: usize, name: &str) -> Trouble {
        let mut copies = self.0.iter_mut().filter(|copy| copy.entrant == entrant);
        match copies.find(|copy| !copy.is_listening()) {
            Some(copy) => copy
                .exit_trouble(Instant::now() + Duration::from_secs(1))
                .unwrap_or_else(|| copy.trouble(msg!("arena-gone", name = name))),
            None => msg!("arena-gone", name = name).into(),
        }
    }
}

impl Running {
    fn is_listening(&self) -> bool {
        TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).is_ok()
    }

    fn wait_for_port(&mut self, deadline: Instant) -> Result<(), Trouble> {
        while !self.is_listening() {
            if let Some(trouble) = self.exit_trouble(Instant::now() + POLL_PAUSE) {
                return Err(trouble);
            }
            if Instant::now() > deadline {
                let seconds = TIME_TO_START.as_secs();
                return Err(self.trouble(msg!(
                    "arena-never-listened",
                    name = &self.name,
                    port = self.port,
                    seconds = seconds
                )));
            }
        }
        Ok(())
    }

    /// `None` if it is still running at the deadline.
    fn exit_trouble(&mut self, deadline: Instant) -> Option<Trouble> {
        let status = self.process.wait_until(deadline)?;
        Some(self.trouble(msg!("arena-exited", name = &self.name, status = status)))
    }

    fn trouble(&mut self, problem: Message) -> Trouble {
        let mut read_end = || -> io::Result<String> {
            let length = self.output.metadata()?.len();
            self.output.seek(SeekFrom::Start(length.saturating_sub(BYTES_SHOWN)))?;
            let mut bytes = Vec::new();
            (&self.output).take(BYTES_SHOWN).read_to_end(&mut bytes)?;
            Ok(String::from_utf8_lossy(&bytes).into())
        };
        Trouble { problem, output: read_end().unwrap_or_default() }
    }
}

/// They are all held at once, so that they differ.
fn free_ports(count: usize) -> io::Result<Vec<u16>> {
    let listeners = (0..count).map(|_| TcpListener::bind((Ipv4Addr::LOCALHOST, 0)));
    let listeners = listeners.collect::<io::Result<Vec<_>>>()?;
    listeners.iter().map(|listener| Ok(listener.local_addr()?.port())).collect()
}

fn open_output(folder: Option<&Path>, name: &str) -> io::Result<File> {
    match folder {
        Some(folder) => {
            OpenOptions::new().create(true).read(true).append(true).open(folder.join(name))
        }
        None => tempfile::tempfile(),
    }
}

fn spawn(line: &str, port: u16, output: &File) -> io::Result<Process> {
    let mut command = in_shell(&line.replace("{port}", &port.to_string()));
    // Python would otherwise hold back what it prints to a file, and lose it when it is ended.
    command.env("PORT", port.to_string()).env("PYTHONUNBUFFERED", "1");
    command.stdout(output.try_clone()?).stderr(output.try_clone()?);
    Process::start(command)
}

#[cfg(not(windows))]
fn in_shell(line: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", WATCHED, line]);
    command
}

#[cfg(windows)]
fn in_shell(line: &str) -> Command {
    let mut command = Command::new("cmd");
    std::os::windows::process::CommandExt::raw_arg(command.arg("/C"), line);
    command
}
