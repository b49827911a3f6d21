//! Stand-ins for a storage driver's attacher, and for the kubelet's part in attaching. The attach
//! and detach controller between them is the real one.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use serde_json::{Value, json};

use crate::api::{Api, items, text};
use crate::supervisor::Supervisor;

const ATTACHMENTS: &str = "/apis/storage.k8s.io/v1/volumeattachments";
pub const CLAIM: &str = "PersistentVolumeClaim";
/// A claim may wait this long to be bound: `pvclaimbinder-sync-period`.
pub const BINDING_PERIOD: Duration = Duration::from_secs(15);
/// However quick the driver is, the controller first looks for its answer after half a second, and
/// its own loop takes a tenth.
pub const TIME_TO_NOTICE: &str = "600ms";

/// Attaches at once. It sets no finalizer, so a volume is detached as soon as that is asked for.
pub fn start_attacher(api: &Api, supervisor: &Supervisor) {
    let (api, supervisor_of_replies) = (api.clone(), supervisor.clone());
    supervisor.in_background(move || {
        api.watch(ATTACHMENTS, |attachment, is_gone| {
            if is_gone || attachment["status"]["attached"] == true {
                return;
            }
            let path = format!("{ATTACHMENTS}/{}", text(&attachment["metadata"]["name"]));
            let api = api.clone();
            supervisor_of_replies.in_background(move || {
                let reply = api.patch_status(&path, &json!({"status": {"attached": true}}));
                reply.map(drop)
            });
        })
    });
}

/// The claims whose volumes have to be attached, each with the name that a Node's status gives it.
pub struct Claims(HashMap<String, String>);

impl Claims {
    /// A claim names its volume in `volumeName`, since nothing here provisions one.
    pub fn among(objects: &[Value]) -> Claims {
        let find = |kind: &str, name: &Value| {
            let mut objects = objects.iter();
            objects.find(|own| own["kind"] == kind && own["metadata"]["name"] == *name)
        };
        let claims = (objects.iter()).filter(|own| own["kind"] == CLAIM);
        let attached = claims.filter_map(|claim| {
            let source = &find("PersistentVolume", &claim["spec"]["volumeName"])?["spec"]["csi"];
            let driver = find("CSIDriver", &source["driver"]);
            if driver.is_some_and(|own| own["spec"]["attachRequired"] == false) {
                return None;
            }
            let (driver, handle) = (source["driver"].as_str()?, text(&source["volumeHandle"]));
            let name = text(&claim["metadata"]["name"]);
            Some((name.into(), format!("kubernetes.io/csi/{driver}^{handle}")))
        });
        Claims(attached.collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn to_attach(&self, pod: &Value) -> impl Iterator<Item = String> {
        items(&pod["spec"]["volumes"]).iter().filter_map(|volume| {
            let claim = text(&volume["persistentVolumeClaim"]["claimName"]);
            self.0.get(claim).cloned()
        })
    }
}

/// What one kubelet knows of volumes, and has said of them.
#[derive(Default)]
pub struct Mounts {
    attached: BTreeSet<String>,
    in_use: BTreeSet<String>,
}

impl Mounts {
    /// Tells whether what is attached has changed.
    pub fn follow(&mut self, node: &Value) -> bool {
        let volumes = items(&node["status"]["volumesAttached"]).iter();
        let attached = volumes.map(|own| text(&own["name"]).into()).collect();
        std::mem::replace(&mut self.attached, attached) != self.attached
    }

    pub fn has(&self, volume: &str) -> bool {
        self.attached.contains(volume)
    }

    /// The patch to the Node's status, if this is news.
    pub fn report(&mut self, in_use: BTreeSet<String>) -> Option<Value> {
        let is_news = std::mem::replace(&mut self.in_use, in_use) != self.in_use;
        is_news.then(|| json!({"status": {"volumesInUse": self.in_use}}))
    }
}
