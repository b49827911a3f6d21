//! A stand-in for metrics-server. It listens on loopback, and the real API server forwards
//! `metrics.k8s.io` to it.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Instant, SystemTime};

use axum::extract::{Path, RawQuery, State};
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Json, Router};
use axum_server::tls_rustls::RustlsConfig;
use serde_json::{Value, json};

use crate::Result;
use crate::api::{Api, items, uid};
use crate::control_plane::{CERTIFICATE, CERTIFICATE_KEY, wait_for};
use crate::supervisor::{Supervisor, lock};
use crate::usage::{SCRAPE_PERIOD, Usage};

const GROUP: &str = "metrics.k8s.io";
const VERSION: &str = "v1beta1";

#[derive(Clone)]
struct Server {
    api: Api,
    usage: Arc<Mutex<Usage>>,
}

/// Returns once the API server forwards to it.
pub fn start(usage: &Arc<Mutex<Usage>>, api: &Api, supervisor: &Supervisor) -> Result<()> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
    listener.set_nonblocking(true)?;
    let port = listener.local_addr()?.port();
    let root = format!("/apis/{GROUP}/{VERSION}");
    let routes = Router::new()
        .route(&root, get(resources))
        .route(&format!("{root}/namespaces/{{namespace}}/pods"), get(pods))
        .with_state(Server {
            api: api.clone(),
            usage: usage.clone(),
        });
    // The API server forwards only over TLS. Its own certificate saves making another.
    let [certificate, key] = [CERTIFICATE, CERTIFICATE_KEY].map(|file| supervisor.path(file));
    supervisor.in_background(move || {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        Ok(runtime.enable_all().build()?.block_on(async {
            let tls = RustlsConfig::from_pem_file(certificate, key).await?;
            let server = axum_server::from_tcp_rustls(listener, tls)?;
            server.serve(routes.into_make_service()).await
        })?)
    });
    register(port, api)?;
    wait_for("the metrics API", || api.answers(&root).then_some(()))
}

/// Scrapes at once, and from then on in step with `zero`, which is still to come.
pub fn keep_scraping(usage: &Arc<Mutex<Usage>>, zero: Instant, supervisor: &Supervisor) {
    let usage = usage.clone();
    let mut due = zero;
    while due - Instant::now() > SCRAPE_PERIOD {
        due -= SCRAPE_PERIOD;
    }
    supervisor.in_background(move || {
        loop {
            lock(&usage).scrape(Instant::now());
            thread::sleep(due - Instant::now());
            due += SCRAPE_PERIOD;
        }
    });
}

fn register(port: u16, api: &Api) -> Result<()> {
    let name = "metrics-server";
    let service = json!({
        "metadata": {"name": name},
        "spec": {"type": "ExternalName", "externalName": Ipv4Addr::LOCALHOST},
    });
    api.create("/api/v1/namespaces/kube-system/services", &service)?;
    let forwarding = json!({
        "metadata": {"name": format!("{VERSION}.{GROUP}")},
        "spec": {
            "service": {"name": name, "namespace": "kube-system", "port": port},
            // The certificate does not have the name of the Service.
            "insecureSkipTLSVerify": true,
            "group": GROUP,
            "groupPriorityMinimum": 1,
            "version": VERSION,
            "versionPriority": 1,
        },
    });
    api.create("/apis/apiregistration.k8s.io/v1/apiservices", &forwarding)?;
    Ok(())
}

async fn resources() -> Json<Value> {
    Json(json!({
        "apiVersion": "v1",
        "kind": "APIResourceList",
        "groupVersion": format!("{GROUP}/{VERSION}"),
        "resources": [{"kind": "PodMetrics", "name": "pods", "namespaced": true, "verbs": ["list"]}],
    }))
}

async fn pods(
    State(server): State<Server>,
    Path(namespace): Path<String>,
    RawQuery(query): RawQuery,
) -> std::result::Result<Json<Value>, StatusCode> {
    let list = move || server.samples(&namespace, &query.unwrap_or_default());
    match tokio::task::spawn_blocking(list).await {
        Ok(Ok(samples)) => Ok(Json(json!({
            "apiVersion": format!("{GROUP}/{VERSION}"),
            "kind": "PodMetricsList",
            "items": samples,
        }))),
        _ => Err(StatusCode::INTERNAL_SERVER_ERROR),
    }
}

impl Server {
    /// The API server applies the query's selector, to the pods in its cache.
    fn samples(&self, namespace: &str, query: &str) -> Result<Vec<Value>> {
        let path = format!("/api/v1/namespaces/{namespace}/pods?resourceVersion=0&{query}");
        let pods = self.api.get(&path)?.unwrap_or_default();
        let usage = lock(&self.usage);
        let taken = jiff::Timestamp::try_from(SystemTime::now() - usage.last_scrape().elapsed())?;
        let samples = items(&pods["items"]).iter().filter_map(|pod| {
            // In microcores, so that an error of floating point does not round up to a millicore.
            let cpu = format!("{:.0}u", usage.sample(uid(pod))? * 1000.0);
            let container = &pod["spec"]["containers"][0]["name"];
            Some(json!({
                "metadata": {"name": pod["metadata"]["name"], "namespace": namespace},
                "timestamp": format!("{taken:.0}"),
                "window": format!("{}s", SCRAPE_PERIOD.as_secs()),
                "containers": [{"name": container, "usage": {"cpu": cpu}}],
            }))
        });
        Ok(samples.collect())
    }
}
