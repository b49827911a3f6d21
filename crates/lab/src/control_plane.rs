//! Starts the four real processes on free loopback ports, with credentials that last as long as
//! they do.

use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, thread};

use serde_json::json;

use crate::Result;
use crate::api::{Api, text};
use crate::supervisor::Supervisor;

const MANAGER: &str = "kube-controller-manager";
const PROGRAMS: [&str; 5] = [
    "etcd",
    "kube-apiserver",
    MANAGER,
    "kube-scheduler",
    "kubectl",
];
const API_SERVER_FLAGS: [&str; 2] = [
    "default-not-ready-toleration-seconds",
    "default-unreachable-toleration-seconds",
];
const LONGEST_START: Duration = Duration::from_secs(180);
const RETRY_PERIOD: Duration = Duration::from_millis(250);

const KUBECONFIG: &str = "kubeconfig";
const TOKENS: &str = "tokens.csv";
const SIGNING_KEY: &str = "service-accounts.key";
/// The API server makes these itself, in its `--cert-dir`.
pub const CERTIFICATE: &str = "apiserver.crt";
pub const CERTIFICATE_KEY: &str = "apiserver.key";

pub struct ControlPlane {
    pub api: Api,
    launcher: Launcher,
}

struct Launcher {
    supervisor: Supervisor,
    binaries: PathBuf,
    flags: Vec<(String, String)>,
}

impl ControlPlane {
    pub fn start(
        binaries: &Path,
        flags: Vec<(String, String)>,
        supervisor: &Supervisor,
    ) -> Result<ControlPlane> {
        if let Some(missing) = PROGRAMS
            .iter()
            .find(|program| !binaries.join(program).is_file())
        {
            return Err(format!(
                "{} has no {missing}; it must hold {}",
                binaries.display(),
                PROGRAMS.join(", ")
            )
            .into());
        }
        let launcher = Launcher {
            supervisor: supervisor.clone(),
            binaries: binaries.canonicalize()?,
            flags,
        };
        let [port, etcd_port, peer_port] = free_ports()?;
        let token = format!("{:032x}", rand::random::<u128>());
        launcher.write_credentials(port, &token)?;
        launcher.start_etcd(etcd_port, peer_port)?;
        launcher.start_api_server(port, etcd_port)?;
        let api = wait_for("the API server", || {
            Some(Api::new(
                port,
                &token,
                &fs::read(supervisor.path(CERTIFICATE)).ok()?,
            ))
            .filter(|api| api.answers("/readyz"))
        })?;
        let plane = ControlPlane { api, launcher };
        plane.start_manager()?;
        plane.launcher.start_client("kube-scheduler", Vec::new())?;
        // No pod is admitted until the controller manager has made this.
        let account = "/api/v1/namespaces/default/serviceaccounts/default";
        wait_for("the controller manager", || {
            plane.api.answers(account).then_some(())
        })?;
        Ok(plane)
    }

    /// Such as `v1.34.3`.
    pub fn version(&self) -> Result<String> {
        Ok(text(&self.api.get("/version")?.unwrap_or_default()["gitVersion"]).into())
    }

    pub fn start_manager(&self) -> Result<()> {
        let launcher = &self.launcher;
        if launcher.supervisor.has(MANAGER) {
            return Ok(());
        }
        let mut arguments = vec![
            // As under kubeadm. It gives each controller a request budget of its own.
            "--use-service-account-credentials".into(),
            launcher.file_flag("service-account-private-key-file", SIGNING_KEY),
            launcher.file_flag("flex-volume-plugin-dir", "volume-plugins"),
        ];
        arguments.extend(launcher.scenario_flags(false));
        launcher.start_client(MANAGER, arguments)
    }

    pub fn stop_manager(&self) {
        self.launcher.supervisor.stop(MANAGER);
    }

    pub fn kubectl(&self, arguments: &[&str]) -> Result<String> {
        let (program, arguments) = self.launcher.kubectl(arguments);
        self.launcher
            .supervisor
            .output("kubectl", &program, &arguments)
    }

    /// For a command that may never end, or may fail, as a drain does.
    pub fn kubectl_in_background(&self, arguments: &[&str]) -> Result<()> {
        let (program, arguments) = self.launcher.kubectl(arguments);
        self.launcher
            .supervisor
            .start("kubectl-in-background", &program, &arguments)
    }
}

impl Launcher {
    fn file_flag(&self, flag: &str, file: &str) -> String {
        format!("--{flag}={}", self.supervisor.path(file).display())
    }

    fn scenario_flags(&self, for_api_server: bool) -> impl Iterator<Item = String> {
        let own = self
            .flags
            .iter()
            .filter(move |(name, _)| API_SERVER_FLAGS.contains(&name.as_str()) == for_api_server);
        own.map(|(name, value)| format!("--{name}={value}"))
    }

    fn write_credentials(&self, port: u16, token: &str) -> Result<()> {
        let supervisor = &self.supervisor;
        let key = supervisor.output("openssl", Path::new("openssl"), &["genrsa", "2048"])?;
        fs::write(supervisor.path(SIGNING_KEY), key)?;
        fs::write(
            supervisor.path(TOKENS),
            format!("{token},lab,lab,system:masters\n"),
        )?;
        let cluster = json!({
            "server": format!("https://127.0.0.1:{port}"),
            "certificate-authority": CERTIFICATE,
        });
        let kubeconfig = json!({
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "lab", "cluster": cluster}],
            "users": [{"name": "lab", "user": {"token": token}}],
            "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "lab"}}],
            "current-context": "lab",
        });
        Ok(fs::write(
            supervisor.path(KUBECONFIG),
            kubeconfig.to_string(),
        )?)
    }

    fn start_etcd(&self, port: u16, peer_port: u16) -> Result<()> {
        let mut arguments = vec![
            self.file_flag("data-dir", "etcd"),
            "--unsafe-no-fsync".into(),
            format!("--initial-cluster=default=http://127.0.0.1:{peer_port}"),
        ];
        let urls = [
            ("listen-client-urls", port),
            ("advertise-client-urls", port),
            ("listen-peer-urls", peer_port),
            ("initial-advertise-peer-urls", peer_port),
        ];
        arguments.extend(urls.map(|(flag, port)| format!("--{flag}=http://127.0.0.1:{port}")));
        self.start("etcd", &arguments)
    }

    fn start_api_server(&self, port: u16, etcd_port: u16) -> Result<()> {
        let mut arguments = vec![
            format!("--etcd-servers=http://127.0.0.1:{etcd_port}"),
            format!("--secure-port={port}"),
            self.file_flag("cert-dir", ""),
            self.file_flag("token-auth-file", TOKENS),
            self.file_flag("service-account-key-file", SIGNING_KEY),
            self.file_flag("service-account-signing-key-file", SIGNING_KEY),
        ];
        let fixed = [
            "--bind-address=127.0.0.1",
            "--advertise-address=127.0.0.1",
            // The reconciler refuses a loopback address.
            "--endpoint-reconciler-type=none",
            "--service-account-issuer=https://127.0.0.1",
            "--service-cluster-ip-range=10.96.0.0/16",
            "--authorization-mode=RBAC",
            "--allow-privileged",
        ];
        arguments.extend(
            fixed
                .map(String::from)
                .into_iter()
                .chain(self.scenario_flags(true)),
        );
        self.start("kube-apiserver", &arguments)
    }

    /// It serves no port, and holds no election: a restart would wait for the old lease.
    fn start_client(&self, program: &str, mut arguments: Vec<String>) -> Result<()> {
        arguments.push(self.file_flag("kubeconfig", KUBECONFIG));
        arguments.extend(["--secure-port=0", "--leader-elect=false"].map(String::from));
        self.start(program, &arguments)
    }

    fn start(&self, program: &str, arguments: &[String]) -> Result<()> {
        self.supervisor
            .start_server(program, &self.binaries.join(program), arguments)
    }

    fn kubectl(&self, arguments: &[&str]) -> (PathBuf, Vec<String>) {
        let given = arguments.iter().map(|argument| argument.to_string());
        (
            self.binaries.join("kubectl"),
            [self.file_flag("kubeconfig", KUBECONFIG)]
                .into_iter()
                .chain(given)
                .collect(),
        )
    }
}

/// Every port is held until all are chosen, so they differ.
fn free_ports<const N: usize>() -> Result<[u16; N]> {
    let mut ports = [0; N];
    let mut held = Vec::new();
    for port in &mut ports {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        *port = listener.local_addr()?.port();
        held.push(listener);
    }
    Ok(ports)
}

pub fn wait_for<T>(what: &str, attempt: impl Fn() -> Option<T>) -> Result<T> {
    let began = Instant::now();
    while began.elapsed() < LONGEST_START {
        match attempt() {
            Some(result) => return Ok(result),
            None => thread::sleep(RETRY_PERIOD),
        }
    }
    Err(format!(
        "{what} was not up after {} seconds",
        LONGEST_START.as_secs()
    )
    .into())
}
