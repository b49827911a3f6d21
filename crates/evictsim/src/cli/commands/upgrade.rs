use clap::builder::{PossibleValuesParser, TypedValueParser};
use evictsim_model::{Amount, Provider, Span, Spelled};
use evictsim_report::text;

use crate::caller::Caller;
use crate::cli::console::{Console, Verdict};
use crate::cli::inputs::{ClusterArgs, Seed};
use crate::upgrade::{UpgradeOptions, upgrade};

/// Replace every worker node: will it finish, how long will it take, and what goes dark?
#[derive(clap::Args)]
#[command(after_help = "\
It exits with 1 if the upgrade would not finish by itself.

Example:
  evictsim upgrade -f dump.json --provider eks")]
pub struct Upgrade {
    #[command(flatten)]
    input: ClusterArgs,
    /// Take this provider's steps and defaults
    #[arg(long, value_parser = PossibleValuesParser::new(Provider::NAMES).try_map(provider_called))]
    provider: Option<Provider>,
    /// New nodes that may be there before the old ones have gone, or a percentage [default: 1]
    #[arg(long, value_name = "N")]
    surge: Option<Amount>,
    /// Old nodes that may go before the new ones are there, or a percentage [default: 0]
    #[arg(long, value_name = "N")]
    unavailable: Option<Amount>,
    /// How long the drain of one node may take [default: the provider's, or 1h]
    #[arg(long, value_name = "DURATION")]
    drain_timeout: Option<Span>,
    /// Upgrade only this pool; repeatable
    #[arg(long, value_name = "NAME")]
    pool: Vec<String>,
    #[command(flatten)]
    seed: Seed,
}

fn provider_called(name: String) -> Result<Provider, &'static str> {
    Provider::named(&name).ok_or("no such provider")
}

impl Upgrade {
    pub fn execute(self, console: &Console) -> Verdict {
        let input = self.input.open(console)?;
        let checked = input.checked()?;
        console.warn_of(&checked.scenario);
        let options = UpgradeOptions {
            provider: self.provider,
            surge: self.surge,
            unavailable: self.unavailable,
            drain_timeout: self.drain_timeout,
            pools: self.pool,
            seed: self.seed.seed,
        };
        let upgrade = upgrade(&input, &checked, &options)?;
        console.warn_of_more(upgrade.warnings());
        console.print(&upgrade.0, text::upgrade)?;
        Ok(upgrade.finished())
    }
}
