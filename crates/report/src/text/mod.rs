//! Results for a terminal, a file for each command. The text has colour codes, which the caller
//! strips where they do not belong.

mod audit;
mod explain;
mod fit;
mod history;
mod hosts;
mod inspect;
mod note;
mod page;
mod plan;
mod run;
mod suite;
mod sweep;
mod upgrade;

pub use self::audit::audit;
pub use self::explain::explain;
pub use self::fit::fit;
pub use self::history::history;
pub use self::hosts::hosts;
pub use self::inspect::inspect;
pub use self::note::note;
pub use self::page::Page;
pub use self::plan::plan;
pub use self::run::run;
pub use self::suite::suite;
pub use self::sweep::sweep;
pub use self::upgrade::upgrade;
