//! What it means to live in the kube-controller-manager process.

use crate::component::{ApiOnly, Component, Control};
use crate::state::{Change, Outlook, PlaneEvent, Upcoming};

/// A controller that stops with the process. Its memory and its tasks are lost, and a new process
/// starts it afresh from what the API shows.
#[derive(Clone)]
pub struct InManager<C>(Option<C>);

impl<C: Component<Sight = ApiOnly>> Component for InManager<C> {
    type Sight = ApiOnly;
    type Task = C::Task;

    const SELDOM_MINDS_PODS: bool = C::SELDOM_MINDS_PODS;

    fn start(cx: &mut Control<C::Task>) -> Self {
        InManager(Some(C::start(cx)))
    }

    #[inline(always)]
    fn is_absent(&self) -> bool {
        self.0.as_ref().is_some_and(C::is_absent)
    }

    #[inline(always)]
    fn minds_pods(&self) -> bool {
        self.0.as_ref().is_some_and(C::minds_pods)
    }

    fn rewind_to(&mut self, origin: &Self) {
        match (&mut self.0, &origin.0) {
            (Some(controller), Some(origin)) => controller.rewind_to(origin),
            _ => self.clone_from(origin),
        }
    }

    #[inline(always)]
    fn react(&mut self, change: Change, cx: &mut Control<C::Task>) {
        match (change, &mut self.0) {
            (Change::ControlPlane(PlaneEvent::ManagerStarted), _) => *self = Self::start(cx),
            (Change::ControlPlane(PlaneEvent::ManagerStopped), _) => {
                self.0 = None;
                cx.cancel_all();
            }
            (_, Some(controller)) => controller.react(change, cx),
            (_, None) => {}
        }
    }

    #[inline(always)]
    fn run(&mut self, task: C::Task, cx: &mut Control<C::Task>) {
        if let Some(controller) = &mut self.0 {
            controller.run(task, cx);
        }
    }

    #[inline(always)]
    fn upcoming(task: C::Task) -> Option<Upcoming> {
        C::upcoming(task)
    }

    #[inline(always)]
    fn read_ahead(&self, outlook: &Outlook) {
        if let Some(controller) = &self.0 {
            controller.read_ahead(outlook);
        }
    }
}
