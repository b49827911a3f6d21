//! A small blocking client for the lab's own API server, and readers for the objects that it
//! returns.

use std::io::{BufRead, BufReader};

use evictsim_model::WorkloadName;
use serde_json::Value;
use ureq::http::{Method, Request, Response, StatusCode};
use ureq::tls::{PemItem, RootCerts, TlsConfig, parse_pem};
use ureq::{Agent, Body};

use crate::Result;

const JSON: &str = "application/json";
const IDLE_CONNECTIONS: usize = 32;

#[derive(Clone)]
pub struct Api {
    agent: Agent,
    port: u16,
    token: String,
}

impl Api {
    /// Trusts only the given certificates, so it cannot be led to another server.
    pub fn new(port: u16, token: &str, certificates: &[u8]) -> Api {
        let trusted = parse_pem(certificates).filter_map(|item| match item {
            Ok(PemItem::Certificate(certificate)) => Some(certificate),
            _ => None,
        });
        let config = Agent::config_builder()
            .tls_config(
                TlsConfig::builder()
                    .root_certs(RootCerts::from(trusted))
                    .build(),
            )
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .max_idle_connections(IDLE_CONNECTIONS)
            .max_idle_connections_per_host(IDLE_CONNECTIONS);
        Api {
            agent: config.build().into(),
            port,
            token: token.into(),
        }
    }

    pub fn answers(&self, path: &str) -> bool {
        self.send(Method::GET, path, JSON, &Value::Null)
            .is_ok_and(|response| response.status().is_success())
    }

    /// Like the other verbs, gives `None` if the object is gone, or if someone else wrote first.
    pub fn get(&self, path: &str) -> Result<Option<Value>> {
        self.call(Method::GET, path, JSON, &Value::Null)
    }

    pub fn create(&self, path: &str, object: &Value) -> Result<Option<Value>> {
        self.call(Method::POST, path, JSON, object)
    }

    /// Lists in the patch replace those of the object.
    pub fn patch(&self, path: &str, patch: &Value) -> Result<Option<Value>> {
        self.call(Method::PATCH, path, "application/merge-patch+json", patch)
    }

    /// Lists are merged: containers by their name, and conditions by their type.
    pub fn merge(&self, path: &str, patch: &Value) -> Result<Option<Value>> {
        let content_type = "application/strategic-merge-patch+json";
        self.call(Method::PATCH, path, content_type, patch)
    }

    pub fn patch_status(&self, path: &str, patch: &Value) -> Result<Option<Value>> {
        self.merge(&format!("{path}/status"), patch)
    }

    pub fn delete(&self, path: &str, options: &Value) -> Result<Option<Value>> {
        self.call(Method::DELETE, path, JSON, options)
    }

    /// Hands over each new state of each object, and whether that was its last. It returns only on
    /// failure.
    pub fn watch(&self, path: &str, mut changed: impl FnMut(Value, bool)) -> Result<()> {
        let mut version = String::from("0");
        // The API server ends a watch when it likes, as in a burst of changes. The next takes up
        // where that left off.
        loop {
            let query = format!("{path}?watch=true&resourceVersion={version}");
            let stream = self
                .send(Method::GET, &query, JSON, &Value::Null)?
                .into_body()
                .into_reader();
            for line in BufReader::new(stream).lines() {
                let mut change: Value = serde_json::from_str(&line?)?;
                version = text(&change["object"]["metadata"]["resourceVersion"]).into();
                match text(&change["type"]) {
                    "ADDED" | "MODIFIED" => changed(change["object"].take(), false),
                    "DELETED" => changed(change["object"].take(), true),
                    _ => return Err(format!("the watch of {path} failed: {change}").into()),
                }
            }
        }
    }

    fn call(
        &self,
        method: Method,
        path: &str,
        content_type: &str,
        body: &Value,
    ) -> Result<Option<Value>> {
        let mut response = self.send(method.clone(), path, content_type, body)?;
        let reply: Value = serde_json::from_slice(&response.body_mut().read_to_vec()?)?;
        match response.status() {
            StatusCode::NOT_FOUND | StatusCode::CONFLICT => Ok(None),
            status if status.is_success() => Ok(Some(reply)),
            status => {
                Err(format!("{method} {path} gave {status}: {}", text(&reply["message"])).into())
            }
        }
    }

    fn send(
        &self,
        method: Method,
        path: &str,
        content_type: &str,
        body: &Value,
    ) -> Result<Response<Body>> {
        let request = Request::builder()
            .method(method)
            .uri(format!("https://127.0.0.1:{}{path}", self.port))
            .header("Authorization", format!("Bearer {}", self.token))
            .header("Content-Type", content_type);
        Ok(match body {
            Value::Null => self.agent.run(request.body(())?)?,
            body => self.agent.run(request.body(body.to_string())?)?,
        })
    }
}

/// Empty for anything but a string.
pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Empty for anything but a list.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Nothing for anything but a map.
pub fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

/// A scalar as it was written.
pub fn spelling(value: &Value) -> String {
    value
        .as_str()
        .map_or_else(|| value.to_string(), String::from)
}

/// Null if the object has no condition of this type.
pub fn condition<'a>(object: &'a Value, kind: &str) -> &'a Value {
    items(&object["status"]["conditions"])
        .iter()
        .find(|condition| condition["type"] == kind)
        .unwrap_or(&Value::Null)
}

pub fn is_ready(pod: &Value) -> bool {
    condition(pod, "Ready")["status"] == "True"
}

pub fn is_terminating(pod: &Value) -> bool {
    !pod["metadata"]["deletionTimestamp"].is_null()
}

pub fn uid(object: &Value) -> &str {
    text(&object["metadata"]["uid"])
}

pub fn node_path(name: &str) -> String {
    format!("/api/v1/nodes/{name}")
}

pub fn workload_path(id: &WorkloadName) -> String {
    let kind = id.kind.to_lowercase();
    format!(
        "/apis/apps/v1/namespaces/{}/{kind}s/{}",
        id.namespace, id.name
    )
}

pub fn pod_path(pod: &Value) -> String {
    format!(
        "/api/v1/namespaces/{}/pods/{}",
        text(&pod["metadata"]["namespace"]),
        text(&pod["metadata"]["name"])
    )
}
