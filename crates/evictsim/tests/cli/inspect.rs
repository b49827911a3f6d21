use serde_json::json;

use crate::dumps::{desk_with, node};

#[test]
fn headroom_leaves_out_nodes_that_take_no_pods() {
    let mut nodes = ["dead", "cordoned", "master", "gpu"].map(|name| node(name, "za"));
    nodes[0]["status"]["conditions"] = json!([{"type": "Ready", "status": "Unknown"}]);
    nodes[1]["spec"] = json!({"unschedulable": true});
    nodes[2]["spec"] = json!({"taints": [{"key": "node-role.kubernetes.io/control-plane",
        "effect": "NoSchedule"}]});
    nodes[3]["spec"] = json!({"taints": [{"key": "gpu", "effect": "NoSchedule"}]});
    desk_with(nodes)
        .run("inspect -f dump.json")
        .prints("2 open of 5")
        .prints("8 of 8")
        .prints("leaves out nodes that are down (dead)")
        .prints("only pods that tolerate them can use it (gpu)");
}
