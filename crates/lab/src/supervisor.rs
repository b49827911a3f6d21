//! Owns every process and thread of a recording, so that the first failure or a signal ends them
//! all.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use crate::{Error, Result};

const POLL: Duration = Duration::from_millis(100);
const LOG_LINES_SHOWN: usize = 3;

#[derive(Clone)]
pub struct Supervisor {
    folder: PathBuf,
    /// `None` once everything has been ended, so that no thread can start another process.
    children: Arc<Mutex<Option<Vec<Process>>>>,
    failures: Sender<Error>,
}

struct Process {
    name: String,
    child: Child,
    is_server: bool,
}

/// A poisoned lock means that a thread has panicked, which ends the recording anyway.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Supervisor {
    /// Does `work` in a private folder. However that ends, no process and no file is left.
    pub fn run<T: Send + 'static>(
        work: impl FnOnce(&Supervisor) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("evictsim-lab-").tempdir()?;
        let (failures, failed) = mpsc::channel();
        let children = Arc::new(Mutex::new(Some(Vec::new())));
        let supervisor = Supervisor {
            folder: folder.path().into(),
            children,
            failures,
        };
        let for_work = supervisor.clone();
        let (results, finished) = mpsc::channel();
        supervisor.in_background(move || {
            // Nobody listens if a failure came first.
            let _ = results.send(work(&for_work)?);
            Ok(())
        });
        let outcome = loop {
            let failure = failed.recv_timeout(POLL).ok();
            if let Some(error) = failure.or_else(|| supervisor.dead_server()) {
                break Err(error);
            }
            if let Ok(result) = finished.try_recv() {
                break Ok(result);
            }
        };
        for process in lock(&supervisor.children)
            .take()
            .into_iter()
            .flatten()
            .rev()
        {
            process.kill();
        }
        outcome
    }

    /// Makes Ctrl-C, SIGTERM and SIGHUP end the work. A program can do this once.
    pub fn end_on_signal(&self) -> Result<()> {
        let failures = self.failures.clone();
        Ok(ctrlc::set_handler(move || {
            let _ = failures.send("interrupted".into());
        })?)
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.join(file)
    }

    pub fn in_background(&self, work: impl FnOnce() -> Result<()> + Send + 'static) {
        let failures = self.failures.clone();
        thread::spawn(move || {
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work));
            if let Err(error) =
                outcome.unwrap_or_else(|_| Err("a thread of the lab panicked".into()))
            {
                // Only the first failure is waited for.
                let _ = failures.send(error);
            }
        });
    }

    /// Starts a process that must stay up.
    pub fn start_server(
        &self,
        name: &str,
        program: &Path,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<()> {
        self.spawn(name, Command::new(program).args(arguments), true)
    }

    /// Starts a process whose outcome does not matter.
    pub fn start(&self, name: &str, program: &Path, arguments: &[impl AsRef<OsStr>]) -> Result<()> {
        self.spawn(name, Command::new(program).args(arguments), false)
    }

    /// Runs a process to its end, and gives its standard output.
    pub fn output(
        &self,
        name: &str,
        program: &Path,
        arguments: &[impl AsRef<OsStr>],
    ) -> Result<String> {
        self.start(name, program, arguments)?;
        loop {
            thread::sleep(POLL / 10);
            let mut children = lock(&self.children);
            let process = children
                .iter_mut()
                .flatten()
                .rfind(|process| process.name == name);
            match process.ok_or("the recording has ended")?.child.try_wait()? {
                Some(status) if status.success() => {
                    return Ok(fs::read_to_string(self.path(&format!("{name}.out")))?);
                }
                Some(status) => return Err(self.report_of_exit(name, status)),
                None => {}
            }
        }
    }

    /// Kills the process of this name, if there is one.
    pub fn stop(&self, name: &str) {
        if let Some(children) = lock(&self.children).as_mut() {
            for process in children.extract_if(.., |process| process.name == name) {
                process.kill();
            }
        }
    }

    pub fn has(&self, name: &str) -> bool {
        lock(&self.children)
            .iter()
            .flatten()
            .any(|process| process.name == name)
    }

    /// The user's environment is withheld: it could name another cluster, a proxy or another etcd.
    fn spawn(&self, name: &str, command: &mut Command, is_server: bool) -> Result<()> {
        let mut children = lock(&self.children);
        let children = children.as_mut().ok_or("the recording has ended")?;
        let [output, log] =
            ["out", "log"].map(|extension| File::create(self.path(&format!("{name}.{extension}"))));
        command
            .env_clear()
            .env("HOME", &self.folder)
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        let child = (command
            .stdin(Stdio::null())
            .stdout(output?)
            .stderr(log?)
            .spawn())
        .map_err(|error| format!("cannot start {}: {error}", command.get_program().display()))?;
        children.push(Process {
            name: name.into(),
            child,
            is_server,
        });
        Ok(())
    }

    fn dead_server(&self) -> Option<Error> {
        let mut children = lock(&self.children);
        let mut servers = children
            .iter_mut()
            .flatten()
            .filter(|process| process.is_server);
        servers.find_map(|process| {
            Some(self.report_of_exit(&process.name, process.child.try_wait().ok()??))
        })
    }

    fn report_of_exit(&self, name: &str, status: ExitStatus) -> Error {
        let log = fs::read_to_string(self.path(&format!("{name}.log"))).unwrap_or_default();
        let lines: Vec<_> = log.lines().filter(|line| !line.trim().is_empty()).collect();
        format!(
            "{name} ended ({status}):\n{}",
            lines[lines.len().saturating_sub(LOG_LINES_SHOWN)..].join("\n")
        )
        .into()
    }
}

impl Process {
    fn kill(mut self) {
        // It may have ended already.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_failure_ends_every_process_and_removes_the_folder() {
        let (sender, started) = mpsc::channel();
        let outcome = Supervisor::run::<()>(move |supervisor| {
            supervisor.start_server("sleeper", Path::new("sleep"), &["600"])?;
            sender
                .send((
                    supervisor.clone(),
                    lock(&supervisor.children).as_ref().unwrap()[0].child.id(),
                ))
                .unwrap();
            Err("it went wrong".into())
        });
        assert_eq!(outcome.unwrap_err().to_string(), "it went wrong");
        let (supervisor, id) = started.recv().unwrap();
        let probe = Command::new("sh")
            .args(["-c", &format!("kill -0 {id}")])
            .output()
            .unwrap();
        assert!(!probe.status.success() && !supervisor.folder.exists());
        assert!(
            supervisor
                .start("late", Path::new("sleep"), &["600"])
                .is_err()
        );
    }

    #[test]
    fn a_server_that_dies_ends_the_work_with_its_last_words() {
        let outcome = Supervisor::run(|supervisor| {
            supervisor.start_server(
                "etcd",
                Path::new("sh"),
                &["-c", "echo unknown flag >&2; exit 2"],
            )?;
            thread::sleep(Duration::from_secs(60));
            Ok(())
        });
        assert_eq!(
            outcome.unwrap_err().to_string(),
            "etcd ended (exit status: 2):\nunknown flag"
        );
    }

    #[test]
    fn children_see_nothing_of_the_environment_but_the_path() {
        let seen =
            Supervisor::run(|supervisor| supervisor.output("env", Path::new("env"), &[""; 0]))
                .unwrap();
        assert!(
            seen.contains("evictsim-lab-") && !seen.contains("CARGO"),
            "{seen}"
        );
    }
}
