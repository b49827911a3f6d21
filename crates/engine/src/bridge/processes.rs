//! The control plane's own processes. The timeline can stop the controller manager, and where a
//! dump shows the control plane's pods, each process fails with its node.

use evictsim_model::{Component as PlanePart, Distribution, Span};

use crate::component::{Component, Everything, World};
use crate::kernel::chance::{Key, Purpose, sample};
use crate::state::{Event, MachineEvent, NodeEvent, NodeId, Order};

/// From the launch of a controller manager until its caches are full and its controllers act.
/// Fitted to recordings; see "Fitted constants" in `docs/validation.md`.
const MANAGER_STARTUP: Distribution = Distribution::Uniform {
    min: Span::secs(1),
    max: Span::secs(3),
};

const STARTUP: Purpose = Purpose::named("controller manager start-up");

/// The controller manager has started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task;

#[derive(Clone, Default)]
pub struct Processes {
    is_stopped_by_hand: bool,
    launches: u32,
}

impl Component for Processes {
    type Sight = Everything;
    type Task = Task;

    fn start(_: &mut World<Task>) -> Processes {
        Processes::default()
    }

    #[inline(always)]
    fn react(&mut self, event: &Event, cx: &mut World<Task>) {
        match event {
            Event::Order(order) if matches!(**order, Order::StopManager | Order::StartManager) => {
                self.is_stopped_by_hand = matches!(**order, Order::StopManager);
                self.stop_or_launch_manager(cx);
            }
            Event::Machine(_, MachineEvent::FaultBegan(_) | MachineEvent::FaultEnded)
            | Event::Node(_, NodeEvent::Added | NodeEvent::Removed) => self.check_own_nodes(cx),
            _ => {}
        }
    }

    fn run(&mut self, Task: Task, cx: &mut World<Task>) {
        cx.api.start_manager();
    }
}

impl Processes {
    fn check_own_nodes(&mut self, cx: &mut World<Task>) {
        let lost = cx.scenario().control_plane.lost_components(|position| {
            let node = NodeId::at(position);
            cx.api.node(node).registered && !cx.physical().machine(node).is_cut_off()
        });
        if lost != cx.api.lost_components() {
            let changed = cx.api.set_lost_components(lost);
            self.stop_or_launch_manager(&mut cx.because(changed));
        }
    }

    fn stop_or_launch_manager(&mut self, cx: &mut World<Task>) {
        let should_run = !self.is_stopped_by_hand && cx.api.can_run(PlanePart::ControllerManager);
        let is_launched = cx.api.is_manager_running() || cx.timer(Task).is_some();
        if should_run && !is_launched {
            self.launches += 1;
            let draw = cx
                .api
                .chance
                .draw_for(STARTUP, Key::default().and(self.launches));
            cx.set_timer(
                cx.now() + sample(&MANAGER_STARTUP, &mut draw.stream()),
                Task,
            );
        } else if is_launched && !should_run {
            cx.cancel_timer(Task);
            cx.api.stop_manager();
        }
    }
}
