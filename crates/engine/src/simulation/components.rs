//! The list of components. This is the only file that knows them all.

use std::mem::ManuallyDrop;

use crate::bridge::{cloud_controller, kubelet, metrics_server, processes};
use crate::component::{Adviser, Component, Context, Sight};
use crate::control::manager::InManager;
use crate::control::{
    autoscaler, cluster_autoscaler, daemon_targets, deployments, drain, karpenter, node_lifecycle,
    pod_autoscaler, pod_gc, remedies, scheduler, taint_eviction, upgrades, volumes, workloads,
};
use crate::kernel::agenda::{Agenda, Includes};
use crate::kernel::journal::EventId;
use crate::kernel::rewind::rewind;
use crate::outside::{demand, failures, interruptions, provider, timeline};
use crate::state::{Cluster, Event, Journal, Outlook, PodEvent, PodId, Upcoming};

/// What the components share.
#[derive(Clone)]
pub struct Stage<'s> {
    pub cluster: Cluster<'s>,
    pub placer: Adviser,
    pub journal: Journal,
    pub agenda: Agenda<Task>,
}

impl<'s> Stage<'s> {
    pub fn rewind_to(&mut self, origin: &Self) {
        rewind!(self, origin, in_parts: [cluster, placer], whole: [journal, agenda]);
    }

    #[inline(always)]
    fn context<S: Sight, Own>(&mut self, cause: EventId) -> Context<'_, 's, S, Own>
    where
        Task: Includes<Own>,
    {
        let Stage {
            cluster,
            placer,
            journal,
            agenda,
        } = self;
        Context::new(cluster, journal, placer, agenda, cause)
    }
}

#[inline(always)]
fn show<C: Component>(component: &mut C, event: &Event, cause: EventId, stage: &mut Stage)
where
    Task: Includes<C::Task>,
{
    if let Some(seen) = C::Sight::of(event) {
        component.react(seen, &mut stage.context(cause));
    }
}

/// From a list of `module: Type`, makes the struct of all the components, the enum of all their
/// tasks, and the calls that go to each. Every module has a `Task`.
macro_rules! components {
    ($($name:ident: $component:ty),+ $(,)?) => {
        #[derive(Clone)]
        pub struct Components {
            $(pub $name: $component,)+
            /// None that seldom minds pods does so now.
            are_pods_unminded: bool,
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[expect(non_camel_case_types, reason = "each variant is named for its module")]
        // With a narrow tag, the rest is copied by unaligned loads, which stall.
        #[repr(u32)]
        pub enum Task {
            $($name($name::Task)),+
        }

        $(impl Includes<$name::Task> for Task {
            #[inline]
            fn wrap(task: $name::Task) -> Task {
                Task::$name(task)
            }

            fn is_own(&self) -> bool {
                matches!(self, Task::$name(_))
            }
        })+

        impl Task {
            #[inline(always)]
            pub fn upcoming(self) -> Option<Upcoming> {
                match self {
                    $(Task::$name(task) => <$component>::upcoming(task)),+
                }
            }
        }

        impl Components {
            pub fn start(stage: &mut Stage) -> Components {
                let mut components = Components {
                    $($name: <$component>::start(&mut stage.context(EventId::NONE)),)+
                    are_pods_unminded: false,
                };
                components.ask_who_minds_pods();
                components
            }

            pub fn rewind_to(&mut self, origin: &Components) {
                $(self.$name.rewind_to(&origin.$name);)+
                self.are_pods_unminded = origin.are_pods_unminded;
            }

            pub fn read_ahead(&self, outlook: &Outlook) {
                $(self.$name.read_ahead(outlook);)+
            }

            pub fn react(&mut self, event: &Event, cause: EventId, stage: &mut Stage) {
                $(if !self.$name.is_absent() {
                    show(&mut self.$name, event, cause, stage);
                })+
                self.ask_who_minds_pods();
            }

            /// The event is made anew for each component.
            #[inline(always)]
            pub fn react_to_pod(
                &mut self,
                pod: PodId,
                event: impl Fn() -> PodEvent,
                cause: EventId,
                stage: &mut Stage,
            ) {
                let are_pods_unminded = self.are_pods_unminded;
                $(if <$component>::SELDOM_MINDS_PODS && are_pods_unminded {
                    debug_assert!(!self.$name.minds_pods());
                } else if !self.$name.is_absent() {
                    let event = ManuallyDrop::new(Event::Pod(pod, event()));
                    show(&mut self.$name, &event, cause, stage);
                })+
            }

            #[inline(always)]
            pub fn run(&mut self, task: Task, cause: EventId, stage: &mut Stage) {
                match task {
                    $(Task::$name(task) => {
                        self.$name.run(task, &mut stage.context(cause));
                        if <$component>::SELDOM_MINDS_PODS {
                            self.ask_who_minds_pods();
                        }
                    })+
                }
            }

            fn ask_who_minds_pods(&mut self) {
                let any_minds = $(<$component>::SELDOM_MINDS_PODS && self.$name.minds_pods())||+;
                self.are_pods_unminded = !any_minds;
            }
        }
    };
}

// They start, and see each event, in this order. Volumes come before the kubelets, which must not
// start a pod that has to wait for one. The metrics server comes after them, and before the
// autoscalers that read its samples.
components! {
    volumes: volumes::Volumes,
    kubelet: kubelet::Kubelets,
    metrics_server: metrics_server::MetricsServer,
    daemon_targets: daemon_targets::DaemonTargets,
    scheduler: scheduler::Scheduler,
    processes: processes::Processes,
    node_lifecycle: InManager<node_lifecycle::NodeLifecycle>,
    taint_eviction: InManager<taint_eviction::TaintEviction>,
    pod_gc: InManager<pod_gc::PodGc>,
    workloads: InManager<workloads::Workloads>,
    deployments: InManager<deployments::Deployments>,
    pod_autoscaler: InManager<pod_autoscaler::PodAutoscalers>,
    drain: drain::Drains,
    autoscaler: autoscaler::Autoscaler,
    cluster_autoscaler: cluster_autoscaler::ClusterAutoscaler,
    karpenter: karpenter::Karpenter,
    upgrades: upgrades::Upgrades,
    remedies: remedies::Remedies,
    cloud_controller: cloud_controller::CloudController,
    provider: provider::Provider,
    interruptions: interruptions::Interruptions,
    demand: demand::Demand,
    timeline: timeline::Timeline,
    failures: failures::Failures,
}
